import { CompiledQuery, PostgresIntrospector } from 'kysely'
import { batchesOf, inBatches } from './batches.ts'
import type { Db, Tables } from './schema.ts'

/** Few enough for SQLite's connection to keep the statement prepared. */
const VALUES_AT_ONCE = 200

/** For many thousands of small rows, where building each statement would cost more than running it. */
export async function insertRows<Name extends keyof Tables>(
  tx: Db,
  table: Name,
  rows: Tables[Name][],
): Promise<void> {
  const insert = (batch: Partial<Tables[Name]>[]) => tx.insertInto(table as keyof Tables).values(batch)
  if (tx.introspection instanceof PostgresIntrospector) {
    await inBatches(rows, (batch) => insert(batch).execute())
    return
  }
  // Half of a score's columns are usually empty, and binding a null costs as much as binding a number.
  const columns = (Object.keys(rows[0] ?? {}) as (keyof Tables[Name])[]).filter((column) =>
    rows.some((row) => row[column] !== null),
  )
  const shape = Object.fromEntries(columns.map((column) => [column, 0])) as Partial<Tables[Name]>
  const size = Math.ceil(VALUES_AT_ONCE / columns.length)
  let sql = ''
  for (const batch of batchesOf(rows, size)) {
    if (!sql || batch.length < size) sql = insert(batch.map(() => shape)).compile().sql
    const values: unknown[] = []
    for (const row of batch) for (const column of columns) values.push(row[column])
    await tx.executeQuery(CompiledQuery.raw(sql, values))
  }
}
