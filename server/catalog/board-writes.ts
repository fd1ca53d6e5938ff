import { inBatches } from '../store/batches.ts'
import type { Db } from '../store/schema.ts'
import type { Write } from '../store/store.ts'
import type { BoardRow } from './boards.ts'

export type DerivedRow = Omit<BoardRow, 'seq' | 'copy' | 'copies'>

export async function saveBoards({ tx, seq }: Write, rows: DerivedRow[]): Promise<void> {
  await inBatches(rows, (batch) =>
    tx
      .insertInto('boards')
      .values(batch.map((row) => ({ copy: null, copies: 0, ...row, seq })))
      .onConflict((conflict) =>
        conflict.column('id').doUpdateSet((row) => ({
          seq,
          merged_into: row.ref('excluded.merged_into'),
          hidden: row.ref('excluded.hidden'),
          rules: row.ref('excluded.rules'),
          data: row.ref('excluded.data'),
          search: row.ref('excluded.search'),
          likeness: row.ref('excluded.likeness'),
        })),
      )
      .execute(),
  )
}

/** Gives each board exactly these addresses, taking them from any other board. */
export async function saveAddresses(
  { tx }: Write,
  boards: { id: string; addresses: string[] }[],
): Promise<void> {
  await inBatches(boards, (batch) =>
    tx
      .deleteFrom('board_addresses')
      .where(
        'board_id',
        'in',
        batch.map(({ id }) => id),
      )
      .execute(),
  )
  const rows = boards.flatMap(({ id, addresses }) => addresses.map((address) => ({ address, board_id: id })))
  await inBatches(rows, (batch) =>
    tx
      .insertInto('board_addresses')
      .values(batch)
      .onConflict((conflict) =>
        conflict.column('address').doUpdateSet((row) => ({ board_id: row.ref('excluded.board_id') })),
      )
      .execute(),
  )
}

/** Redirects these ids to another board, along with any ids that were redirected to them. */
export async function mergeBoards({ tx, seq }: Write, ids: string[], into: string): Promise<void> {
  if (ids.length === 0) return
  await tx
    .updateTable('boards')
    .set({ merged_into: into, likeness: null, seq })
    .where((row) => row.or([row('id', 'in', ids), row('merged_into', 'in', ids)]))
    .where('id', '!=', into)
    .execute()
  await tx.deleteFrom('board_addresses').where('board_id', 'in', ids).execute()
}

/** For boards that became private: once their last listing is deleted they are hidden, not shown as gone. */
export async function markPrivate({ tx, seq }: Write, ids: string[]): Promise<void> {
  await inBatches(ids, (batch) =>
    tx.updateTable('boards').set({ hidden: 'private', seq }).where('id', 'in', batch).execute(),
  )
}

export async function lastCreationNumber(db: Db): Promise<number> {
  const row = await db.selectFrom('boards').select('born').orderBy('born', 'desc').limit(1).executeTakeFirst()
  return row?.born ?? 0
}

export async function takenIds(db: Db, ids: string[]): Promise<Set<string>> {
  const rows = await inBatches(ids, (batch) =>
    db.selectFrom('boards').select('id').where('id', 'in', batch).execute(),
  )
  return new Set(rows.map(({ id }) => id))
}

export async function idsFirstSeenAt(db: Db, addresses: string[]): Promise<string[]> {
  const rows = await inBatches(addresses, (batch) =>
    db.selectFrom('boards').select('id').where('birth_address', 'in', batch).execute(),
  )
  return rows.map(({ id }) => id)
}

export async function idsDerivedBefore(db: Db, rules: number): Promise<string[]> {
  const rows = await db.selectFrom('boards').select('id').where('rules', '<', rules).execute()
  return rows.map(({ id }) => id)
}

export async function allBoardIds(db: Db): Promise<string[]> {
  return (await db.selectFrom('boards').select('id').execute()).map(({ id }) => id)
}

export function likenessRows(db: Db, ids: string[]): Promise<Pick<BoardRow, 'id' | 'rules' | 'likeness'>[]> {
  return db.selectFrom('boards').select(['id', 'rules', 'likeness']).where('id', 'in', ids).execute()
}

export function copyStatuses(db: Db, ids: string[]): Promise<Pick<BoardRow, 'id' | 'copy' | 'copies'>[]> {
  return db.selectFrom('boards').select(['id', 'copy', 'copies']).where('id', 'in', ids).execute()
}

export async function saveCopyStatus(
  { tx, seq }: Write,
  { id, copy, copies }: Pick<BoardRow, 'id' | 'copy' | 'copies'>,
): Promise<void> {
  await tx.updateTable('boards').set({ copy, copies, seq }).where('id', '=', id).execute()
}
