import { CompiledQuery, sql } from 'kysely'
import { checkVersion, FORMAT_VERSION, migrate, refuseNewer } from './migrate.ts'
import type { Db } from './schema.ts'
import { explainStoreFailure } from './store-error.ts'

/** A write in progress. Use `tx` alone inside it: SQLite has one connection, and `db` would wait for ever. */
export interface Write {
  tx: Db
  /** This write's sequence number. */
  seq: number
  now: string
}

export interface Store {
  kind: 'sqlite' | 'postgresql'
  /** For reading. */
  db: Db
  /** One transaction. Writers take turns, so sequence numbers become visible in order. */
  write<T>(work: (write: Write) => Promise<T>): Promise<T>
  close(): Promise<void>
}

export interface StoreOptions {
  dataFolder: string
  databaseUrl?: string
}

// Writers queue behind one row. A server that freezes or vanishes while it holds that row must not
// stop the others for good, and nobody waits for a lock for ever.
const POSTGRES_TIMEOUTS = sql`
  set local idle_in_transaction_session_timeout = '30s'; set local lock_timeout = '45s'`

export async function openStore(where: StoreOptions): Promise<Store> {
  const kind = where.databaseUrl ? 'postgresql' : 'sqlite'
  let db: Db | undefined
  try {
    db = where.databaseUrl
      ? (await import('./postgres.ts')).connectPostgres(where.databaseUrl)
      : await (await import('./sqlite.ts')).connectSqlite(where.dataFolder)
    const version = await checkVersion(db, kind)
    if (version < FORMAT_VERSION) await migrate(db, kind)
    if (version === 3 && kind === 'sqlite') await shrinkFile(db)
    return storeOn(db, kind)
  } catch (error) {
    await db?.destroy()
    throw explainStoreFailure(error)
  }
}

/** Format 4 frees most of a format 3 file. If the disk is full or the file busy, later writes reuse the space. */
async function shrinkFile(db: Db): Promise<void> {
  try {
    await sql`vacuum`.execute(db)
    await sql`pragma wal_checkpoint(truncate)`.execute(db)
  } catch (error) {
    if (!(error instanceof Error && 'code' in error && /^SQLITE_(FULL|IOERR|BUSY)/.test(String(error.code))))
      throw error
  }
}

function storeOn(db: Db, kind: Store['kind']): Store {
  return {
    kind,
    db,
    async write(work) {
      try {
        return await db.transaction().execute(async (tx) => {
          if (kind === 'postgresql') await POSTGRES_TIMEOUTS.execute(tx)
          const { value: seq, version } = await tx
            .updateTable('sequence')
            .set((row) => ({ value: row('value', '+', 1) }))
            .returning(['value', sql<number>`(select max(version) from migrations)`.as('version')])
            .executeTakeFirstOrThrow()
          // A newer release may have migrated the store since this one opened it.
          refuseNewer(version)
          return work({ tx, seq, now: new Date().toISOString() })
        })
      } catch (error) {
        throw explainStoreFailure(error)
      }
    },
    close: () => db.destroy(),
  }
}

// Most pages ask, and building the query takes longer than running it.
const SEQ_QUERY = CompiledQuery.raw('select value from sequence')

export async function currentSeq(db: Db): Promise<number> {
  return (await db.executeQuery<{ value: number }>(SEQ_QUERY)).rows[0]?.value ?? 0
}
