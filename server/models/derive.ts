import { group } from 'd3-array'
import { lookupTermsOf } from '../../core/models/description.ts'
import type { Facts } from '../../core/models/facts.ts'
import {
  describeFamily,
  type FamilyDescription,
  type PrintedSpelling,
  statementsAbout,
} from '../../core/models/family.ts'
import { familyOfOwner, groupSpellings, parseIdentity } from '../../core/models/grouping.ts'
import { splitOwner } from '../../core/models/identity.ts'
import { seriesOf } from '../../core/models/spelling.ts'
import { inBatches } from '../store/batches.ts'
import { insertRows } from '../store/insert-rows.ts'
import type { Db, Tables } from '../store/schema.ts'
import type { Write } from '../store/store.ts'
import { printedNames } from './appearances.ts'
import { type FamilyRow, familyRows } from './families.ts'
import { hubInfoOf } from './hub-info.ts'
import { byAge, withNewIds } from './ids.ts'
import { listedPricesOf } from './prices.ts'
import { type ModelRow, modelRows } from './queries.ts'
import { NOT_SHOWN, spellingKey } from './spellings.ts'
import { statementsOf } from './statements.ts'

const EMPTY_FAMILY = { merged_into: null, boards: 0, is_main: 0, data: '{}' }

type StoredSpelling = PrintedSpelling & { row: ModelRow }

interface DerivedFamily extends FamilyDescription<StoredSpelling> {
  key: string
  owner: string
  isMain: boolean
  /** The stored rows that mean it, oldest first. */
  rows: FamilyRow[]
}

/** Unknown facts are most of them, so they are not stored. */
function pack<T extends { facts: Facts }>(summary: T): string {
  const facts = Object.fromEntries(Object.entries(summary.facts).filter(([, fact]) => fact))
  return JSON.stringify({ ...summary, facts })
}

async function describeFamilies(db: Db, rows: ModelRow[], stored: FamilyRow[]): Promise<DerivedFamily[]> {
  const all = await printedNames(db, [...new Set(rows.map((row) => row.name_key))])
  const printed = group(all, ({ key, owner }) => spellingKey({ name_key: key, owner }))
  const hubInfo = await hubInfoOf(db, [...new Set(all.flatMap(({ hubId }) => hubId ?? []))])
  const byKey = group(rows, (row) => row.family_key ?? '')
  const stated = await statementsOf(db, [...byKey.keys()])
  const storedByKey = group(stored.toSorted(byAge), (row) => row.family_key)
  const derived: DerivedFamily[] = []
  for (const [key, members] of byKey) {
    const families = groupSpellings(
      members.sort(byAge).map((row): StoredSpelling => {
        const appearances = printed.get(spellingKey(row)) ?? []
        const parsed = parseIdentity({ key: row.name_key, owner: row.owner, name: row.name ?? '' })
        return { row, parsed, appearances, isOnBoards: appearances.length > 0 }
      }),
    )
    const statements = [...(await listedPricesOf(key)), ...(stated.get(key) ?? [])]
    const known = storedByKey.get(key) ?? []
    const owners = known.map(({ owner }) => owner)
    const heirs = group(known, ({ owner }) => familyOfOwner(owner, families, owners))
    for (const family of families) {
      derived.push({
        ...describeFamily(family, statementsAbout(family, families, statements), hubInfo),
        ...{ key, owner: family.owners[0] ?? '', isMain: family.isMain, rows: heirs.get(family) ?? [] },
      })
    }
  }
  return derived
}

/** Fills in a family's rows and its models'. Each keeps its oldest id, and its other ids redirect there. */
function fillRows({
  rows: [own, ...absorbed],
  summary,
  models,
  isMain,
}: DerivedFamily): Tables['model_terms'][] {
  if (!own) return []
  Object.assign(own, { boards: summary.boardCount, is_main: Number(isMain), data: pack(summary) })
  for (const row of absorbed) row.merged_into = own.id
  return models.flatMap(({ summary: model, hubId, spellings: [first, ...others] }) => {
    if (!first) return []
    const { row, parsed } = first
    const shared = { family_id: own.id, uses: parsed.uses?.familyKey ?? null }
    for (const other of others) Object.assign(other.row, shared, { merged_into: row.id })
    const terms = lookupTermsOf([model.name, ...model.aliases])
    // Generic names are related to nothing, and are not suggested.
    const isLocal = row.name_key.includes('/')
    Object.assign(row, shared, {
      boards: model.boardCount,
      family: isLocal ? null : seriesOf(splitOwner(summary.name).bare),
      hub_id: hubId,
      search: ` ${[...new Set([...terms, ...lookupTermsOf([summary.name])])].join(' ')} `,
      data: pack({ ...model, family: { id: own.id, name: summary.name } }),
    })
    return isLocal ? [] : terms.map((term) => ({ term, boards: row.boards, model_id: row.id }))
  })
}

/** Takes these families off the queue and derives them again, with their models and facts. */
export async function deriveFamilies(write: Write, keys: string[]): Promise<void> {
  const { tx } = write
  await tx.deleteFrom('family_pending').where('family_key', 'in', keys).execute()
  const models = await modelRows(tx, 'family_key', keys)
  const families = await familyRows(tx, 'family_key', keys)
  const derived = await describeFamilies(tx, models, families)
  for (const row of models) Object.assign(row, NOT_SHOWN)
  for (const row of families) Object.assign(row, EMPTY_FAMILY)

  const newcomers = derived
    .filter(({ rows }) => rows.length === 0)
    .sort((a, b) => Number(b.isMain) - Number(a.isMain))
    .map(({ key, owner, summary, rows }) => ({ key, owner, name: summary.name, rows }))
  for (const { id, key, owner, rows } of await withNewIds(tx, 'families', newcomers)) {
    rows.push({ id, family_key: key, owner, born: write.seq, ...EMPTY_FAMILY })
    families.push(...rows)
  }
  const terms = derived.flatMap(fillRows)

  await inBatches(
    models.map(({ id }) => id),
    async (ids) => {
      await tx.deleteFrom('model_terms').where('model_id', 'in', ids).execute()
      return tx.deleteFrom('models').where('id', 'in', ids).execute()
    },
  )
  await inBatches(keys, (batch) => tx.deleteFrom('families').where('family_key', 'in', batch).execute())
  await insertRows(tx, 'families', families)
  await insertRows(tx, 'models', models)
  await insertRows(tx, 'model_terms', terms)
}
