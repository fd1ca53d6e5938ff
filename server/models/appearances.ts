import { group } from 'd3-array'
import { sql } from 'kysely'
import type { Appearance, PrintedName } from '../../core/models/appearances.ts'
import { roundOffNoise } from '../../core/standings/columns.ts'
import { inBatches } from '../store/batches.ts'
import type { Db, Tables } from '../store/schema.ts'
import { REPORTERS } from './scores.ts'

type Name = Tables['model_names']
type Score = Tables['scores']
type Table = Omit<Tables['scored_tables'], 'header' | 'version'>

/** An appearance with the model that it counts for, and with its history still packed. */
export interface ModelAppearance extends Appearance {
  modelId: string
  tableHistory: string | null
  rowHistory: string | null
}

/** One model, one family, or the agents that run the models with one family key. */
export type Subject = { modelId: string } | { familyId: string } | { uses: string }

const PLACE_COLUMNS = [
  'key',
  'board_id',
  'board_title',
  'table_id',
  'name',
  'position',
  'better',
  'date',
  'fingerprint',
] as const
const RANKING_COLUMNS = [
  'metric',
  'uncertainty',
  'best',
  'ranked',
  'rivals',
  'tasks',
  'certainty',
  'history',
] as const
const ROW_COLUMNS = ['table_key', 'name_id', 'entry', 'score', 'rank', 'size'] as const

type TablePlace = Pick<Table, (typeof PLACE_COLUMNS)[number]>
type Row = Pick<Score, (typeof ROW_COLUMNS)[number]>

/** Every row that prints one of these names, board by board. A crawl reads them all, so few columns are taken. */
export async function printedNames(db: Db, nameKeys: string[]): Promise<PrintedName[]> {
  const names = await inBatches(nameKeys, (keys) =>
    db.selectFrom('model_names').selectAll().where('name_key', 'in', keys).execute(),
  )
  const rows = await inBatches(
    names.map(({ id }) => id),
    (ids) => db.selectFrom('scores').select(ROW_COLUMNS).where('name_id', 'in', ids).execute(),
  )
  const tables = await inBatches(tableKeysOf(rows), (keys) =>
    db.selectFrom('scored_tables').select(PLACE_COLUMNS).where('key', 'in', keys).execute(),
  )
  return joinRows(tables, names, rows, toPrintedName)
}

/** Its rows on boards that are not hidden or merged, board by board. Past the limit, boards' later tables go first. */
export async function appearancesOf(db: Db, subject: Subject, limit: number): Promise<ModelAppearance[]> {
  const spellings = db
    .selectFrom('models as m')
    .innerJoin('model_names as n', (join) =>
      join.onRef('m.name_key', '=', 'n.name_key').onRef('m.owner', '=', 'n.owner'),
    )
    .where((row) => {
      if ('uses' in subject) return row('m.uses', '=', subject.uses)
      if ('familyId' in subject) return row('m.family_id', '=', subject.familyId)
      return row.or([row('m.id', '=', subject.modelId), row('m.merged_into', '=', subject.modelId)])
    })
  const modelId = sql<string>`coalesce(m.merged_into, m.id)`.as('modelId')
  const names = await spellings.selectAll('n').select(modelId).execute()
  if (names.length === 0) return []
  const scores = await db
    .selectFrom('scores as s')
    .innerJoin('scored_tables as t', 't.key', 's.table_key')
    .innerJoin('boards', 'boards.id', 't.board_id')
    .leftJoin('score_histories as h', (join) =>
      join.onRef('h.table_key', '=', 's.table_key').onRef('h.entry', '=', 's.entry'),
    )
    .selectAll('s')
    .select('h.data as history')
    .where('s.name_id', 'in', spellings.select('n.id'))
    .where('boards.hidden', 'is', null)
    .where('boards.merged_into', 'is', null)
    .orderBy('t.position')
    .orderBy('t.board_id')
    .orderBy('s.entry')
    .limit(limit)
    .execute()
  const tables = await inBatches(tableKeysOf(scores), (keys) =>
    db
      .selectFrom('scored_tables')
      .select([...PLACE_COLUMNS, ...RANKING_COLUMNS])
      .where('key', 'in', keys)
      .execute(),
  )
  return joinRows(tables, names, scores, (table, name, score) =>
    Object.assign(toAppearance(table, name, score), {
      modelId: name.modelId,
      tableHistory: table.history,
      rowHistory: score.history,
    }),
  )
}

function tableKeysOf(rows: Row[]): number[] {
  return [...new Set(rows.map((row) => row.table_key))]
}

/** Joined here rather than in SQL, which would repeat a table's and a name's text for every score. */
function joinRows<T extends TablePlace, N extends Name, R extends Row, Joined>(
  tables: T[],
  names: N[],
  rows: R[],
  join: (table: T, name: N, row: R) => Joined,
): Joined[] {
  const rowsByTable = group(rows, (row) => row.table_key)
  const namesById = new Map(names.map((name) => [name.id, name]))
  const joined: Joined[] = []
  for (const table of tables.toSorted(byPlace)) {
    // Rows that cannot be separated share a rank, so the score decides. Unranked rows keep the board's order.
    const behind = ({ rank, score }: Row): number =>
      rank === null || score === null ? Number.MAX_VALUE : table.better === 'lower' ? score : -score
    const own = rowsByTable.get(table.key) ?? []
    for (const row of own.sort((a, b) => behind(a) - behind(b) || a.entry - b.entry)) {
      const name = namesById.get(row.name_id)
      if (name) joined.push(join(table, name, row))
    }
  }
  return joined
}

function byPlace(a: TablePlace, b: TablePlace): number {
  return a.board_id === b.board_id ? a.position - b.position : a.board_id < b.board_id ? -1 : 1
}

function toPrintedName(table: TablePlace, name: Name, row: Row): PrintedName {
  const { position, date, fingerprint } = table
  return {
    key: name.name_key,
    owner: name.owner,
    name: name.name ?? name.printed,
    hubId: name.hub_id ?? undefined,
    local: name.local === 1,
    board: { id: table.board_id, title: table.board_title },
    table: { id: table.table_id, name: table.name, position, date, fingerprint },
    printed: name.printed,
    developer: name.developer,
    size: row.size,
    license: name.license,
  }
}

function toAppearance(table: Table, name: Name, row: Score): Appearance {
  const { best, better, uncertainty, tasks } = table
  const { score, measured } = row
  const sign = better === 'higher' ? 1 : -1
  const gap =
    score === null || best === null || row.rank === null ? null : roundOffNoise(sign * (best - score)) || 0
  return Object.assign(toPrintedName(table, name, row), {
    metric: table.metric,
    better,
    certainty: table.certainty ?? 'supported',
    reportedBy: REPORTERS[row.reported_by ?? -1] ?? null,
    agent: row.agent,
    standing: {
      score,
      low: uncertainty === 'published' ? row.low : null,
      high: uncertainty === 'published' ? row.high : null,
      rank: row.rank,
      gap,
      coverage: measured === null || tasks === null ? undefined : { measured, of: tasks },
      of: table.ranked,
      separated: row.separated === null ? null : row.separated === 1,
      uncertainty,
      rivals: gap === 0 ? table.rivals : 0,
    },
  })
}
