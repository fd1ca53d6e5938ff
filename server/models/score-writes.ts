import { createHash } from 'node:crypto'
import { appearancesIn, type RankedAppearance } from '../../core/models/appearances.ts'
import { type RowHistory, traceHistories } from '../../core/models/histories.ts'
import { certaintyOf, metricCertainty } from '../../core/standings/certainty.ts'
import type { Point, Snapshot } from '../../core/standings/history/points.ts'
import { inBatches } from '../store/batches.ts'
import { insertRows } from '../store/insert-rows.ts'
import type { Db, Tables } from '../store/schema.ts'
import type { Write } from '../store/store.ts'
import { markNamesPending } from './pending.ts'
import { REPORTERS } from './scores.ts'

type Name = Omit<Tables['model_names'], 'id'>
type TableName = Pick<TableLabel, 'board_id' | 'table_id'>

/** Which table this is, and where it stands on its board. */
export type TableLabel = Pick<
  Tables['scored_tables'],
  'board_id' | 'table_id' | 'version' | 'board_title' | 'name' | 'position'
>

/** A table's scores, made ready before the transaction opens. */
export interface PackedScores {
  table: Omit<Tables['scored_tables'], 'key'>
  rows: { name: Name; score: Tables['scores']; history: RowHistory | null }[]
}

/** Fewer rows than this could be the same by chance. */
const FINGERPRINT_ROWS = 5

function fingerprintOf(appearances: RankedAppearance[]): string | null {
  const rows = appearances.flatMap(({ key, row }) => (row.score === null ? [] : `${key} ${row.score}`))
  if (rows.length < FINGERPRINT_ROWS) return null
  return createHash('sha256').update(rows.sort().join('\n')).digest('base64url').slice(0, 16)
}

/** `points` are its newest snapshots, oldest first, or null where it is too large to follow. */
export function packScores(
  label: TableLabel,
  { table, date }: Snapshot,
  points: Point[] | null,
  mostRows = Infinity,
): PackedScores {
  const appearances = appearancesIn(table, {
    board: { id: label.board_id, title: label.board_title },
    table: { id: label.table_id, name: label.name, position: label.position, date, fingerprint: null },
  })
  const [first] = appearances
  const better = first?.better ?? 'higher'
  const { score = null, gap = null, of = 0, rivals = 0, uncertainty = 'none' } = first?.standing ?? {}
  const { entries: _entries, notes: _notes, ...header } = table
  const histories = points?.length ? traceHistories(points) : null
  return {
    table: {
      ...{ ...label, metric: table.metric, better, uncertainty, ranked: of, rivals, date },
      best: score === null || gap === null ? null : score + (better === 'higher' ? gap : -gap),
      tasks: table.averages?.length ?? null,
      header: JSON.stringify({ ...header, metricCertainty: metricCertainty(table) }),
      fingerprint: fingerprintOf(appearances),
      certainty: certaintyOf(table),
      history: points && JSON.stringify(histories?.table ?? { dates: [date], breaks: [] }),
    },
    rows: appearances.slice(0, mostRows).map((appearance) => ({
      name: nameOf(appearance),
      score: scoreOf(appearance),
      history: (of > 0 && histories?.rowHistory(appearance.printed, appearance.row.score)) || null,
    })),
  }
}

function nameOf({ key, owner, printed, name, hubId, local, developer, license }: RankedAppearance): Name {
  return {
    name_key: key,
    owner,
    printed,
    local: Number(local),
    developer,
    license,
    name: name === printed ? null : name,
    hub_id: hubId ?? null,
  }
}

/** Its table's key and its name's id are filled in when it is saved. */
function scoreOf({ size, agent, row, standing }: RankedAppearance): Tables['scores'] {
  const { low, high } = row.margin ?? row
  return {
    table_key: 0,
    name_id: 0,
    entry: row.entry,
    score: row.score,
    low,
    high,
    rank: standing.rank,
    size,
    separated: standing.separated === null ? null : Number(standing.separated),
    agent,
    measured: row.coverage?.measured ?? null,
    reported_by: row.reportedBy && REPORTERS.indexOf(row.reportedBy),
  }
}

/** Replaces these tables' scores, and queues every name that came or went. */
export async function saveScores(write: Write, tables: PackedScores[]): Promise<void> {
  const { tx } = write
  await deleteScores(
    write,
    tables.map(({ table }) => table),
  )
  const names = tables.flatMap(({ rows }) => rows.map(({ name }) => name))
  const nameIds = await saveNames(tx, names)
  const last = await tx.selectFrom('scored_tables').select('key').orderBy('key', 'desc').limit(1).execute()
  const firstKey = (last[0]?.key ?? 0) + 1
  await inBatches(
    tables.map(({ table }, index) => ({ key: firstKey + index, ...table })),
    (batch) => tx.insertInto('scored_tables').values(batch).execute(),
  )
  const scores = tables.flatMap(({ rows }, index) =>
    rows.map(({ name, score }) => {
      score.table_key = firstKey + index
      score.name_id = nameIds.get(name) ?? 0
      return score
    }),
  )
  // In this order each page of the index of names is written once, however little of it SQLite can cache.
  scores.sort((a, b) => a.name_id - b.name_id)
  await insertRows(tx, 'scores', scores)
  const histories = tables.flatMap(({ rows }, index) =>
    rows.flatMap(({ score: { entry }, history }) =>
      history ? { table_key: firstKey + index, entry, data: JSON.stringify(history) } : [],
    ),
  )
  await insertRows(tx, 'score_histories', histories)
  await markNamesPending(write, names)
}

/** Takes names rather than keys, since another process may have scored a table again meanwhile. */
export async function deleteScores(write: Write, tables: TableName[]): Promise<void> {
  const stored = await inBatches([...new Set(tables.map((table) => table.board_id))], (ids) =>
    write.tx
      .selectFrom('scored_tables')
      .select(['key', 'board_id', 'table_id'])
      .where('board_id', 'in', ids)
      .execute(),
  )
  const wanted = new Set(tables.map(labelKey))
  const tableKeys = stored.filter((table) => wanted.has(labelKey(table))).map(({ key }) => key)
  await inBatches(tableKeys, async (keys) => {
    await markNamesPending(write, await namesIn(write.tx, keys))
    await write.tx.deleteFrom('scores').where('table_key', 'in', keys).execute()
    await write.tx.deleteFrom('score_histories').where('table_key', 'in', keys).execute()
    return write.tx.deleteFrom('scored_tables').where('key', 'in', keys).execute()
  })
}

/** For a table whose rows are as they were, but whose board has a new title or a new order. */
export async function relabelTable(write: Write, stored: TableLabel, label: TableLabel): Promise<void> {
  const updated = await write.tx
    .updateTable('scored_tables')
    .set({ position: label.position, board_title: label.board_title })
    .where('board_id', '=', label.board_id)
    .where('table_id', '=', label.table_id)
    .returning('key')
    .executeTakeFirst()
  // A model's facts name the board that states them.
  if (updated && stored.board_title !== label.board_title)
    await markNamesPending(write, await namesIn(write.tx, [updated.key]))
}

export function labelKey({ board_id, table_id }: TableName): string {
  return `${board_id}/${table_id}`
}

function namesIn(db: Db, tableKeys: number[]): Promise<{ name_key: string }[]> {
  return db
    .selectFrom('scores')
    .innerJoin('model_names', 'model_names.id', 'scores.name_id')
    .select('name_key')
    .distinct()
    .where('table_key', 'in', tableKeys)
    .execute()
}

/** The id of each name. New ones are added. Writers take turns, so the highest id plus one is free. */
async function saveNames(tx: Db, names: Name[]): Promise<Map<Name, number>> {
  const textOf = (name: Name): string =>
    [name.name_key, name.owner, name.printed, name.name, name.hub_id, name.developer, name.license].join('\0')
  const stored = await inBatches([...new Set(names.map((name) => name.name_key))], (keys) =>
    tx.selectFrom('model_names').selectAll().where('name_key', 'in', keys).execute(),
  )
  const idsByText = new Map(stored.map((name) => [textOf(name), name.id]))
  const last = await tx.selectFrom('model_names').select('id').orderBy('id', 'desc').limit(1).execute()
  const added: Tables['model_names'][] = []
  const ids = new Map<Name, number>()
  for (const name of names) {
    const text = textOf(name)
    let id = idsByText.get(text)
    if (id === undefined) {
      id = (last[0]?.id ?? 0) + added.length + 1
      idsByText.set(text, id)
      added.push({ id, ...name })
    }
    ids.set(name, id)
  }
  await insertRows(tx, 'model_names', added)
  return ids
}
