import PQueue from 'p-queue'
import { resultsContext } from '../../../crawlers/shared/results/location.ts'
import { Waits } from '../../catalog/backlog/waits.ts'
import type { SyncContext } from '../../catalog/context.ts'
import { batchesOf } from '../../store/batches.ts'
import { type MissingHistory, missingHistoryAmong } from './backfill.ts'
import { Outages } from './outages.ts'
import { type PlannedBoard, planBoards } from './plan.ts'
import { storedProgress } from './progress.ts'
import { readBoard, type StandingsRun } from './read-board.ts'
import { reconcileTables } from './reconcile.ts'

const AT_ONCE = 8
const BOARDS_PER_ROUND = 100
/** So that leaders show on the cards while the reading goes on. */
const DERIVE_EVERY_MS = 2000

/** `fresh` skips every cache. */
export function startRun(context: SyncContext, fresh: boolean): StandingsRun {
  const outages = new Outages(context.settings.http.offline)
  const { store, guard } = context
  const waits = new Waits()
  const progress = storedProgress(store, () => waits.advanced.add('standings'))
  return {
    context: { ...resultsContext(context, fresh), progress },
    store,
    guard,
    outages,
    waits,
    answered: new Set(),
  }
}

/** Reads the results that are due, in the order given. Gives how many boards had tables, and which tables lack their history. */
export async function readBoards(
  { store, deriver, signal }: SyncContext,
  run: StandingsRun,
  boardIds: string[],
  onProgress?: (message: string) => void,
): Promise<{ missingHistory: MissingHistory[]; boardsRead: number }> {
  await reconcileTables(store)
  const missingHistory = new Map<string, MissingHistory[]>()
  const queue = new PQueue({ concurrency: AT_ONCE })
  const failures: unknown[] = []
  let [boardsRead, derivedAt] = [0, 0]

  async function read(planned: PlannedBoard): Promise<void> {
    const visits = await readBoard(run, planned)
    const missing = missingHistoryAmong(planned.board.id, visits)
    if (missing.length > 0) missingHistory.set(planned.board.id, missing)
    if (!visits.some(({ tables }) => Array.isArray(tables) && tables.length > 0)) return
    boardsRead++
    onProgress?.(`Read the results of ${boardsRead} ${boardsRead === 1 ? 'board' : 'boards'}`)
    if (performance.now() - derivedAt < DERIVE_EVERY_MS) return
    derivedAt = performance.now()
    await deriver.keepUp()
  }

  try {
    for (const ids of batchesOf(boardIds, BOARDS_PER_ROUND)) {
      // The next round is planned before this one ends, so that a slow host holds up only its own boards.
      await queue.onSizeLessThan(AT_ONCE)
      signal.throwIfAborted()
      if (failures.length > 0) break
      const plans = await planBoards(store.db, ids)
      plans.sort((a, b) => ids.indexOf(a.board.id) - ids.indexOf(b.board.id))
      for (const planned of plans) void queue.add(() => read(planned).catch((error) => failures.push(error)))
    }
  } finally {
    // Waits for every board even after a failure: the lease must be held while anything still writes.
    await queue.onIdle()
  }
  if (failures.length > 0) throw failures[0]
  await deriver.keepUp()
  return { missingHistory: boardIds.flatMap((id) => missingHistory.get(id) ?? []), boardsRead }
}
