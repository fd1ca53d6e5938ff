import { least } from 'd3-array'
import type { PrintedName } from '../appearances.ts'
import { type Fact, type Facts, type HubInfo, NO_FACTS } from '../facts.ts'
import { splitOwner } from '../identity.ts'
import { hasOpenWeights, isStatedLicense } from '../license.ts'
import { dateText } from '../names/dates.ts'
import { makerNamed } from '../names/makers.ts'
import { type ParsedName, parseName } from '../names/parse.ts'
import { sizesInName } from '../sizes.ts'
import type { Statement } from '../statement.ts'
import { commonest } from './commonest.ts'
import { type CreditedStatement, fromStatements } from './statements.ts'

/** All that is known of one model, beside its name. */
export interface Evidence {
  parsed?: ParsedName
  appearances?: readonly PrintedName[]
  hub?: HubInfo | null
  /** About any model of its family, the most trusted first. */
  statements?: readonly CreditedStatement[]
}

function fromTables<T>(appearances: readonly PrintedName[], read: (row: PrintedName) => T | null): Fact<T> {
  const stating = appearances.filter((appearance) => read(appearance) !== null)
  const found = commonest(stating, read)
  const value = found ? read(found) : null
  if (!found || value === null) return null
  return { value, from: 'table', board: found.board, date: found.table.date ?? undefined }
}

function fromName<T>(value: T | null): Fact<T> {
  return value ? { value, from: 'name' } : null
}

function statedLicense(license?: string | null): string | null {
  return license && isStatedLicense(license) ? license : null
}

/** A name rounds its size, or leaves out a vision tower. Far beyond that, a stated size is a slip of the pen. */
function isNear(size: number, named: number | null): boolean {
  return !named || Math.max(size / named, named / size) < 5
}

/** The Hub counts parameters and holds the licence, so it wins; then data sets; then most tables; then the name. */
export function factsOf(name: string, evidence: Evidence = {}): Facts {
  const { parsed = parseName(name), appearances = [], hub, statements = [] } = evidence
  const tabled = <T>(read: (row: PrintedName) => T | null): Fact<T> => fromTables(appearances, read)
  // The size, price and licence of the model that an agent runs are not the agent's.
  if (parsed.uses) return { ...NO_FACTS, developer: tabled(({ developer }) => developer) }

  const stated = <T>(read: (statement: Statement) => T | undefined, among = statements): Fact<T> =>
    fromStatements(parsed, among, read)
  const fromHub = <T>(value?: T | null): Fact<T> => (value ? { value, from: 'hub', date: hub?.date } : null)
  const direct = statements.filter(({ isResale }) => !isResale)
  const sizes = sizesInName(splitOwner(name).bare)
  const hubOwner = hub && splitOwner(hub.id).owner
  const released = stated(({ released }) => released)
  return {
    developer:
      stated(({ maker }) => maker) ??
      tabled(({ developer }) => developer) ??
      fromHub(hubOwner && (makerNamed(hubOwner)?.name ?? hubOwner)) ??
      fromName(parsed.maker),
    // The undated name may have come out long before a dated version.
    released:
      (released?.statedFor && (parsed.date || parsed.stage) ? null : released) ??
      fromName(parsed.date?.year ? dateText(parsed.date) : null),
    openWeights:
      stated(({ openWeights }) => openWeights) ??
      fromHub(Boolean(hub?.size)) ??
      tabled(({ license }) => hasOpenWeights(license ?? '')),
    license:
      fromHub(statedLicense(hub?.license)) ??
      stated(({ license }) => statedLicense(license) ?? undefined) ??
      tabled(({ license }) => statedLicense(license)) ??
      tabled(({ license }) => license),
    size:
      fromHub(hub?.size) ??
      stated(({ size, activeSize }) =>
        size && (activeSize || isNear(size, sizes.total)) ? size : undefined,
      ) ??
      tabled(({ size }) => (size === sizes.active ? null : size)) ??
      fromName(sizes.total),
    activeSize: stated(({ activeSize }) => activeSize) ?? fromName(sizes.active),
    contextLength: stated(({ contextLength }) => contextLength, direct) ?? stated((s) => s.contextLength),
    price: stated(({ price }) => price, direct) ?? stated(({ price }) => price),
  }
}

/** The date in an id is that of the weights, often days before their release, so a stated day of that month wins. */
function releaseOrder({ released }: Facts): string | undefined {
  return released?.from === 'name' ? `${released.value.slice(0, 7)}-99 ${released.value}` : released?.value
}

/** Each fact of the first model that has it, and the earliest release. Where models differ, it names its own. */
export function familyFactsOf(models: readonly { name: string; facts: Facts }[]): Facts {
  const pick = <Name extends keyof Facts>(name: Name): Facts[Name] => {
    const stating = models.filter(({ facts }) => facts[name])
    const first = name === 'released' ? least(stating, ({ facts }) => releaseOrder(facts)) : stating[0]
    const fact = first?.facts[name]
    if (!first || !fact) return NO_FACTS[name]
    const values = new Set(stating.map(({ facts }) => JSON.stringify(facts[name]?.value).toLowerCase()))
    return values.size > 1 && name !== 'developer' ? { statedFor: first.name, ...fact } : fact
  }
  return {
    ...{ developer: pick('developer'), released: pick('released'), openWeights: pick('openWeights') },
    ...{ license: pick('license'), size: pick('size'), activeSize: pick('activeSize') },
    ...{ contextLength: pick('contextLength'), price: pick('price') },
  }
}
