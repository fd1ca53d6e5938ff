import { setImmediate as nextTurn } from 'node:timers/promises'
import { group } from 'd3-array'
import { LIMITS } from '../../core/shared/limits.ts'
import { CrawlError, type CrawlFault } from '../../crawlers/http/crawl-error.ts'
import { fetchModelInfo } from '../../crawlers/models.ts'
import { findBoards } from '../catalog/boards.ts'
import type { SyncContext } from '../catalog/context.ts'
import { Guard, SetAsideError } from '../catalog/safeguards/guard.ts'
import { sourcesUnderQuota } from '../catalog/safeguards/quota.ts'
import { allTableRecords, loadTable, type TableRecord } from '../standings/store/tables.ts'
import { batchesOf } from '../store/batches.ts'
import type { Db } from '../store/schema.ts'
import { deriveFamilies } from './derive.ts'
import { recentPoints, snapshotCounts } from './history.ts'
import { type HubAnswer, hubIdsDue, saveHubAnswer } from './hub-info.ts'
import { hasPending, nextPendingFamilies } from './pending.ts'
import { PRICES_DATE } from './prices.ts'
import {
  deleteScores,
  labelKey,
  type PackedScores,
  packScores,
  relabelTable,
  saveScores,
  type TableLabel,
} from './score-writes.ts'
import { sortNames } from './spellings.ts'
import { deleteOrphanedStatements } from './statements.ts'

/** Raise it when the rules for names change: every table is then read again. */
export const MODEL_RULES = `5/${PRICES_DATE}`
/** Each write touches most pages of the index of names, so small ones cost several times as much in all. */
const ROWS_PER_WRITE = 15_000
const TABLES_PER_REMOVAL = 20
const HUB_FAILURES_PER_CRAWL = 3
const RETRY_MS = 24 * 60 * 60 * 1000
/** These say nothing of the model, and would meet every other request too. */
const HUB_IS_OUT: CrawlFault[] = ['offline', 'refused', 'unreachable', 'rate-limited']

/** Brings the model index up to date with the tables, and then asks the Hub about models that are new to it. */
export async function refreshModels(context: SyncContext): Promise<void> {
  await indexModels(context)
  if (context.settings.http.offline || context.settings.isPrivate) return
  await askHub(context)
  await derivePending(context)
}

/** Scores the tables that changed, and derives their models again. It needs no network, and can stop anywhere. */
export async function indexModels(
  context: Pick<SyncContext, 'store' | 'signal'> & Partial<SyncContext>,
): Promise<void> {
  const { store, signal, guard = new Guard(store) } = context
  const scored = await store.db
    .selectFrom('scored_tables')
    .select(['key', 'board_id', 'table_id', 'version', 'board_title', 'name', 'position'])
    .execute()
  const unseen = new Map(scored.map((table) => [labelKey(table), table]))
  const waiting: PackedScores[] = []
  let rows = 0
  const flush = async (): Promise<void> => {
    signal.throwIfAborted()
    if (waiting.length) await store.write((write) => saveScores(write, waiting.splice(0)))
    rows = 0
  }
  const score = async ({ record, label, mostRows }: ListedTable): Promise<void> => {
    const snapshot = await loadTable(store.db, record)
    if (snapshot)
      waiting.push(packScores(label, snapshot, await recentPoints(store.db, record, snapshot), mostRows))
    rows += record.rowCount
    if (rows >= ROWS_PER_WRITE) await flush()
  }
  for await (const table of listedTables(store.db)) {
    const { record, label } = table
    const stored = unseen.get(labelKey(label))
    unseen.delete(labelKey(label))
    if (stored?.version !== label.version) {
      const name = `the models of the table ${record.id} on the board ${record.boardId}`
      await guard
        .run({ kind: 'scores', key: record.hash, name }, () => score(table))
        .catch((error) => {
          if (!(error instanceof SetAsideError)) throw error
        })
    } else if (stored.position !== label.position || stored.board_title !== label.board_title)
      await store.write((write) => relabelTable(write, stored, label))
  }
  for (const tables of batchesOf([...unseen.values()], TABLES_PER_REMOVAL)) {
    signal.throwIfAborted()
    await store.write((write) => deleteScores(write, tables))
  }
  await flush()
  await deleteOrphanedStatements(store)
  await derivePending(context)
}

interface ListedTable {
  record: TableRecord
  label: TableLabel
  /** How many of its rows the quota of its source has room for. */
  mostRows: number
}

/** Every table that counts towards models: those of boards that are neither hidden nor folded. */
async function* listedTables(db: Db): AsyncGenerator<ListedTable> {
  const rowsLeft = new Map<string | null, number>()
  for (const id of await sourcesUnderQuota(db)) rowsLeft.set(id, LIMITS.modelsPerSource)
  for await (const records of allTableRecords(db)) {
    const byBoard = group(records, ({ boardId }) => boardId)
    const boards = new Map((await findBoards(db, [...byBoard.keys()])).map((board) => [board.id, board]))
    const counts = await snapshotCounts(db, [...byBoard.keys()])
    for (const [boardId, tables] of byBoard) {
      const board = boards.get(boardId)
      if (!board || board.folded) continue
      for (const [position, record] of tables.entries()) {
        const mostRows = rowsLeft.get(record.sourceId) ?? Infinity
        if (mostRows <= 0) continue
        rowsLeft.set(record.sourceId, mostRows - record.rowCount)
        const cut = mostRows < record.rowCount ? `/${mostRows}` : ''
        const label = { board_id: boardId, board_title: board.title, table_id: record.id, name: record.name }
        // A file's past can be read later than its present, which changes the histories alone.
        const version = `${MODEL_RULES}/${counts.get(labelKey(label))}/${record.date}${cut} ${record.hash}`
        yield { record, label: { ...label, position, version }, mostRows }
      }
    }
  }
}

async function derivePending({ store, signal }: Pick<SyncContext, 'store' | 'signal'>): Promise<void> {
  while (await hasPending(store.db, 'model_pending')) {
    signal.throwIfAborted()
    await store.write(sortNames)
    // SQLite never waits, so without this the thread's other work would get no turn.
    await nextTurn()
  }
  while (await hasPending(store.db, 'family_pending')) {
    for (const keys of await nextPendingFamilies(store.db)) {
      signal.throwIfAborted()
      await store.write((write) => deriveFamilies(write, keys))
      await nextTurn()
    }
  }
}

async function askHub({ store, http, signal, log }: SyncContext): Promise<void> {
  let failures = 0
  for (const hubId of await hubIdsDue(store.db, new Date().toISOString(), LIMITS.hubModelsPerCrawl)) {
    let answer: HubAnswer
    try {
      answer = { hubId, info: await fetchModelInfo(http, hubId, signal) }
    } catch (error) {
      if (!(error instanceof CrawlError)) throw error
      // With no network, the one warning is that of the sources.
      const level = error.fault === 'unreachable' ? 'info' : 'warn'
      if (HUB_IS_OUT.includes(error.fault))
        return log[level](`Models' sizes and licences must wait: ${error.message}`)
      failures++
      answer = { hubId, info: null, retryAt: new Date(Date.now() + RETRY_MS).toISOString() }
    }
    await store.write((write) => saveHubAnswer(write, answer))
    if (failures >= HUB_FAILURES_PER_CRAWL) return
  }
}
