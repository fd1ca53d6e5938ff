import { createHash } from 'node:crypto'
import { gunzipSync, gzipSync } from 'node:zlib'
import { type TableDigest, tableDigest } from '../../../core/standings/digest.ts'
import { rankTable } from '../../../core/standings/rank.ts'
import type { ResultTable } from '../../../core/standings/table.ts'

/** A table made ready for the store, so that no transaction waits for the work. */
export interface PackedTable {
  /** The results' own day, where known. */
  date: string | null
  /** For an earlier version, the last day on which it is known to have stood. */
  heldUntil?: string
  metric: string
  rowCount: number
  hash: string
  /** The same for the same rows and metric, whatever their order, notes or links. */
  rowsHash: string
  /** The same for the same columns. */
  shape: string
  /** Who has the best score, and what it is. Null where several share it. */
  leader: { model: string; score: number } | null
  digest: TableDigest
  data: Buffer
}

export function hashOf(value: unknown): string {
  return hashOfJson(JSON.stringify(value))
}

function hashOfJson(json: string | Buffer): string {
  return createHash('sha256').update(json).digest('base64url').slice(0, 22)
}

export function packTable(table: ResultTable, date: string | null = null, heldUntil?: string): PackedTable {
  const shape = hashOf(table.columns.map(({ name }) => name))
  const rows = table.entries.map(({ model, values, intervals }) => JSON.stringify([model, values, intervals]))
  const json = Buffer.from(JSON.stringify(table))
  const ranked = rankTable(table)
  const [first, second] = ranked.rows.filter((row) => row.rank !== null)
  const score = first?.score ?? null
  return {
    date,
    heldUntil,
    metric: table.metric,
    rowCount: table.entries.length,
    hash: hashOfJson(json),
    rowsHash: hashOf([table.metric, shape, rows.sort()]),
    shape,
    leader: first && score !== null && second?.gap !== 0 ? { model: first.model, score } : null,
    digest: tableDigest(table, ranked),
    data: gzipSync(json, { level: 3 }),
  }
}

export function unpackTable(data: Buffer): ResultTable {
  return JSON.parse(gunzipSync(data).toString())
}
