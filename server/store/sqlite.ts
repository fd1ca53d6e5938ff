import { existsSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import {
  CompiledQuery,
  type DatabaseConnection,
  type Driver,
  Kysely,
  type SqliteDatabase,
  SqliteDialect,
  SqliteDriver,
  type SqliteStatement,
} from 'kysely'
import { checkVersion } from './migrate.ts'
import type { Db, Tables } from './schema.ts'

const BUSY_MS = 15_000
/** Longer statements are batches, whose text varies with their size. */
const KEPT_STATEMENTS = { most: 200, characters: 1000 }

export function sqliteFile(dataFolder: string): string {
  return join(dataFolder, 'boardfinder.sqlite')
}

export async function connectSqlite(dataFolder: string): Promise<Db> {
  mkdirSync(dataFolder, { recursive: true })
  const file = sqliteFile(dataFolder)
  // First, so that a newer release's store is left untouched.
  if (existsSync(file)) await readSqliteFile(file, (db) => checkVersion(db, 'sqlite'))
  const database = new Database(file, { timeout: BUSY_MS })
  try {
    await useWriteAheadLog(database)
    database.pragma('synchronous = NORMAL')
    // 16 MB. A crawl writes the same pages many times, and each checkpoint copies them and waits for the disk.
    database.pragma('wal_autocheckpoint = 4000')
    // 2 MB, where the addon's default is 16 for each thread. The system caches the file anyway.
    database.pragma('cache_size = -2000')
    return dbOn(database)
  } catch (error) {
    database.close()
    throw error
  }
}

/** Opens a file as it is, for the length of `work`. */
export async function withSqliteFile<T>(
  file: string,
  work: (db: Db) => Promise<T>,
  options: Database.Options = {},
): Promise<T> {
  const database = new Database(file, { timeout: BUSY_MS, ...options })
  try {
    return await work(dbOn(database))
  } finally {
    database.close()
  }
}

/** For work that only reads, and must leave the folder as it was. */
export function readSqliteFile<T>(file: string, work: (db: Db) => Promise<T>): Promise<T> {
  // On closing, a writable connection folds a log that it found into the file, and a read-only one
  // leaves behind a log that it made.
  return withSqliteFile(file, work, { fileMustExist: true, readonly: existsSync(`${file}-wal`) })
}

function dbOn(database: Database.Database): Db {
  const dialect = new SqliteDialect({ database })
  dialect.createDriver = (): Driver => new WriteFirstDriver(database)
  return new Kysely<Tables>({ dialect })
}

// SQLite does not wait for the lock that this switch needs, so two first starts can collide.
async function useWriteAheadLog(database: Database.Database, tries = 50): Promise<void> {
  try {
    database.pragma('journal_mode = WAL')
  } catch (error) {
    if (tries === 0 || !(error instanceof Database.SqliteError) || error.code !== 'SQLITE_BUSY') throw error
    await new Promise((resolve) => setTimeout(resolve, 50))
    await useWriteAheadLog(database, tries - 1)
  }
}

/** Kysely prepares each statement anew, which costs more than running most, and holds memory until a collection. */
function reusingStatements(database: Database.Database): SqliteDatabase {
  const statements = new Map<string, { statement: Database.Statement; quick: SqliteStatement }>()
  return {
    close: () => database.close(),
    prepare(sql) {
      const kept = statements.get(sql)
      if (kept && !kept.statement.busy) return kept.quick
      if (statements.size >= KEPT_STATEMENTS.most) statements.clear()
      const statement = database.prepare(sql)
      const quick = withQuickRows(statement)
      if (sql.length <= KEPT_STATEMENTS.characters) statements.set(sql, { statement, quick })
      return quick
    },
  }
}

/** The addon takes nearly twice as long to make a row an object as it and this loop do together. */
function withQuickRows(statement: Database.Statement): SqliteStatement {
  return {
    reader: statement.reader,
    run: (parameters) => statement.run(parameters),
    iterate: (parameters) => statement.raw(false).iterate(parameters),
    all(parameters) {
      const rows = statement.raw().all(parameters) as unknown[][]
      const names = rows.length > 0 ? statement.columns().map(({ name }) => name) : []
      return rows.map((values) => {
        const row: Record<string, unknown> = {}
        for (let at = 0; at < names.length; at++) row[names[at] as string] = values[at]
        return row
      })
    },
  }
}

// SQLite blocks the thread while it waits for a lock, so a holder in the same thread could never finish.
// Connections of one thread therefore queue here first. By file: when its last queued transaction ends.
const lastTransactions = new Map<string, Promise<void>>()

class WriteFirstDriver extends SqliteDriver {
  readonly #database: Database.Database
  #leaveQueue: (() => void) | undefined

  constructor(database: Database.Database) {
    super({ database: reusingStatements(database) })
    this.#database = database
  }

  // A deferred transaction that reads and then writes fails at once, without waiting its turn.
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    const earlier = lastTransactions.get(this.#database.name)
    const ended = new Promise<void>((resolve) => {
      this.#leaveQueue = resolve
    })
    lastTransactions.set(this.#database.name, ended)
    await earlier
    await connection.executeQuery(CompiledQuery.raw('begin immediate'))
  }

  // Kysely calls this however a transaction ends.
  override async releaseConnection(): Promise<void> {
    this.#leaveQueue?.()
    await super.releaseConnection()
  }

  // On a full disk SQLite has rolled back already, and a second rollback would hide the cause.
  override async rollbackTransaction(connection: DatabaseConnection): Promise<void> {
    if (this.#database.inTransaction) await super.rollbackTransaction(connection)
  }
}
