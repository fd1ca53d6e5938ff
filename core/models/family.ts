import { greatest, rollup } from 'd3-array'
import type { PrintedName } from './appearances.ts'
import { boardCountOf, hubIdOf, nameOf } from './description.ts'
import { commonest } from './evidence/commonest.ts'
import type { CreditedStatement } from './evidence/statements.ts'
import { factsOf, familyFactsOf } from './evidence/weigh.ts'
import type { HubInfo } from './facts.ts'
import { type Family, familyOfOwner, type Spelling } from './grouping.ts'
import { type ParsedName, parseName } from './names/parse.ts'
import { isFamilyName } from './names/versions.ts'
import type { FamilySummary, ModelSummary } from './summary.ts'

/** A spelling with the rows that print it. */
export interface PrintedSpelling extends Spelling {
  appearances: PrintedName[]
}

export type ModelDescription = Omit<ModelSummary, 'id' | 'family'>

export interface FamilyDescription<T> {
  summary: Omit<FamilySummary, 'id'>
  models: { summary: ModelDescription; hubId: string | null; spellings: T[] }[]
}

/** The statements that are about this one of the `families` that share a key. */
export function statementsAbout<T extends Spelling>(
  family: Family<T>,
  families: Family<T>[],
  statements: readonly CreditedStatement[],
): CreditedStatement[] {
  const owners = [...new Set(statements.map(({ parsed }) => parsed.owner))]
  return statements.filter(({ parsed: { owner, line } }) => {
    const rivals = owner === line?.id ? [] : owners
    return familyOfOwner(owner, families, rivals) === family
  })
}

function agentOf({ agent, uses }: ParsedName): ModelSummary['agent'] {
  return uses && { name: agent, uses: uses.familyName }
}

/** A name that people write, as `Claude Sonnet 4`, is preferred to an id, as `claude-sonnet-4`. */
function familyNameOf(spellings: PrintedSpelling[], statements: readonly CreditedStatement[]): string {
  const key = spellings[0]?.parsed.familyKey
  const counts = rollup(
    spellings.flatMap(({ appearances }) => appearances),
    (rows) => rows.length,
    ({ name }) => name,
  )
  const candidates = [
    ...[...counts].map(([name, count]) => ({ parsed: parseName(name), count })),
    ...statements.flatMap(({ family }) => (family ? { parsed: parseName(family), count: 1 } : [])),
  ].filter(({ parsed }) => parsed.familyKey === key)
  const weights = rollup(
    candidates,
    (same) => same.reduce((sum, { count }) => sum + count, 0),
    ({ parsed }) => parsed.familyName,
  )
  const names = [...weights.keys()].sort()
  const written = names.filter((name) => /^\p{Lu}/u.test(name) && !name.includes('_'))
  const name = greatest(written.length ? written : names, (text) => weights.get(text) ?? 0)
  return name ?? spellings[0]?.parsed.familyName ?? ''
}

/** Names a family and its models, and gathers their facts. */
export function describeFamily<T extends PrintedSpelling>(
  family: Family<T>,
  statements: readonly CreditedStatement[],
  hubInfo: ReadonlyMap<string, HubInfo | null>,
): FamilyDescription<T> {
  const models = family.models.flatMap(({ version, spellings }) => {
    const appearances = spellings.flatMap((spelling) => spelling.appearances)
    const parses = spellings.map((spelling) => spelling.parsed)
    const [first] = parses
    if (!first) return []
    const parsed = {
      ...(parses.find(({ date }) => date?.year && date.day) ?? first),
      maker:
        commonest(
          parses.flatMap(({ maker }) => maker ?? []),
          String,
        ) ?? null,
    }
    const name = nameOf(appearances, family.isMain && parsed.line?.name === parsed.maker)
    const hubId = hubIdOf(appearances)
    const summary: ModelDescription = {
      name,
      aliases: [...new Set(appearances.map(({ printed }) => printed))].sort(),
      boardCount: boardCountOf(appearances),
      ...{ version: version || null, effort: parsed.effort || null, agent: agentOf(parsed) },
      facts: factsOf(name, { parsed, appearances, statements, hub: hubInfo.get(hubId ?? '') }),
    }
    return { summary, hubId, spellings, isPlain: isFamilyName(parsed) }
  })
  models.sort((a, b) => Number(b.isPlain) - Number(a.isPlain) || b.summary.boardCount - a.summary.boardCount)
  const spellings = models.flatMap((model) => model.spellings)
  return {
    summary: {
      name: familyNameOf(spellings, statements),
      boardCount: boardCountOf(spellings.flatMap(({ appearances }) => appearances)),
      modelCount: models.length,
      agent: models[0]?.summary.agent ?? null,
      facts: familyFactsOf(models.map(({ summary }) => summary)),
    },
    models,
  }
}
