import { hash } from 'node:crypto'
import { setImmediate as nextTurn } from 'node:timers/promises'
import type { Board, Folded, IndexEntry } from '../../core/boards/board.ts'
import { summaryOf } from '../../core/boards/summary.ts'
import { inBatches } from '../store/batches.ts'
import type { Db, Tables } from '../store/schema.ts'

export type BoardRow = Tables['boards']
type BoardColumns = Pick<BoardRow, 'data' | 'copy' | 'copies'>

export interface Cursor {
  seq: number
  id: string
}

const PAGE_SIZE = 250

/** Not validated: we wrote this JSON ourselves, and rewrite it whenever the rules change. */
export function boardOf(row: BoardColumns): Board {
  const board: Board = JSON.parse(row.data)
  const copy: Folded | null = row.copy ? JSON.parse(row.copy) : null
  // Until a board from an older release is derived again.
  board.facets.standings ??= board.tableCount > 0 ? ['available'] : []
  return { ...board, leader: board.leader ?? null, folded: board.folded ?? copy, copies: row.copies }
}

function entryOf(row: BoardColumns & Pick<BoardRow, 'search'>): IndexEntry {
  return { summary: summaryOf(boardOf(row)), ...JSON.parse(row.search) }
}

function isVisible(row: Pick<BoardRow, 'hidden' | 'merged_into'>): boolean {
  return !row.hidden && !row.merged_into
}

export function boardRows(db: Db, ids: string[]): Promise<BoardRow[]> {
  return inBatches(ids, (batch) => db.selectFrom('boards').selectAll().where('id', 'in', batch).execute())
}

/** The board that an id leads to, which after a merge has another id. Hidden boards are not found. */
export async function findBoard(db: Db, id: string): Promise<Board | null> {
  const row = await findBoardRow(db, id)
  return row && !row.hidden ? boardOf(row) : null
}

export async function findBoardRow(db: Db, id: string): Promise<BoardRow | undefined> {
  if (!/^[a-z0-9-]{1,80}$/.test(id)) return undefined
  const [row] = await boardRows(db, [id])
  return row?.merged_into ? (await boardRows(db, [row.merged_into]))[0] : row
}

/** Leaves out boards that are hidden or were merged into another. */
export async function findBoards(db: Db, ids: string[]): Promise<Board[]> {
  return (await boardRows(db, ids)).filter(isVisible).map(boardOf)
}

export function addressRows(
  db: Db,
  column: 'address' | 'board_id',
  values: string[],
): Promise<Tables['board_addresses'][]> {
  return inBatches(values, (batch) =>
    db.selectFrom('board_addresses').selectAll().where(column, 'in', batch).execute(),
  )
}

export async function findBoardAt(db: Db, address: string): Promise<Board | null> {
  const [row] = await addressRows(db, 'address', [address])
  return row ? findBoard(db, row.board_id) : null
}

export async function copiesOf(db: Db, id: string, limit: number): Promise<Board[]> {
  // Selects only the id, so that the database can answer from the index of copies.
  const ids = db
    .selectFrom('boards')
    .select('id')
    .where('copy', 'is not', null)
    // An id has no character that LIKE or JSON treats specially.
    .where('copy', 'like', `%"original":{"id":"${id}"%`)
    .orderBy('id')
    .limit(limit)
  const rows = await db
    .selectFrom('boards')
    .select(['data', 'copy', 'copies'])
    .where('id', 'in', ids)
    .orderBy('id')
    .execute()
  return rows.map(boardOf)
}

async function* visibleRows(
  db: Db,
): AsyncGenerator<(BoardColumns & Pick<BoardRow, 'id' | 'seq' | 'search'>)[]> {
  for (let after = ''; ; ) {
    const rows = await db
      .selectFrom('boards')
      .select(['id', 'seq', 'data', 'search', 'copy', 'copies'])
      .where('id', '>', after)
      .where('hidden', 'is', null)
      .where((row) => row('merged_into', 'is', null))
      .orderBy('id')
      .limit(PAGE_SIZE)
      .execute()
    const last = rows.at(-1)
    if (!last) return
    yield rows
    after = last.id
  }
}

export async function* allBoards(db: Db): AsyncGenerator<Board[]> {
  for await (const rows of visibleRows(db)) yield rows.map(boardOf)
}

export async function* allEntries(db: Db): AsyncGenerator<IndexEntry[]> {
  for await (const rows of visibleRows(db)) yield rows.map(entryOf)
}

/** Leaves out boards that are hidden or were merged into another. */
export async function entriesOf(db: Db, ids: string[]): Promise<IndexEntry[]> {
  return (await boardRows(db, ids)).filter(isVisible).map(entryOf)
}

/** By id, a digest of all that each board's entry is made from. Far cheaper than the entries. */
export async function entryDigests(db: Db, beforeSeq = Infinity): Promise<Map<string, string>> {
  const digests = new Map<string, string>()
  for await (const rows of visibleRows(db)) {
    for (const { id, seq, data, search, copy, copies } of rows)
      if (seq < beforeSeq) digests.set(id, hash('sha1', `${data}${search}${copy}${copies}`, 'base64'))
    await nextTurn()
  }
  return digests
}

/** The next boards written after the cursor; null when there are none. */
export async function changesAfter(
  db: Db,
  cursor: Cursor,
): Promise<{ changed: IndexEntry[]; removedIds: string[]; cursor: Cursor } | null> {
  const rows = await db
    .selectFrom('boards')
    .select(['id', 'seq', 'hidden', 'merged_into', 'data', 'search', 'copy', 'copies'])
    .where(({ eb, refTuple, tuple }) => eb(refTuple('seq', 'id'), '>', tuple(cursor.seq, cursor.id)))
    .orderBy('seq')
    .orderBy('id')
    .limit(100)
    .execute()
  const last = rows.at(-1)
  if (!last) return null
  return {
    changed: rows.filter(isVisible).map(entryOf),
    removedIds: rows.filter((row) => !isVisible(row)).map(({ id }) => id),
    cursor: { seq: last.seq, id: last.id },
  }
}
