import { setTimeout as sleep } from 'node:timers/promises'
import PQueue from 'p-queue'
import { RULES_VERSION } from '../../../core/boards/derive/board.ts'
import { batchesOf } from '../../store/batches.ts'
import type { Store } from '../../store/store.ts'
import { idsDerivedBefore } from '../board-writes.ts'
import { markBoardsPending, nextPending } from '../pending.ts'
import type { Guard } from '../safeguards/guard.ts'
import { detectCopiesIfRequested } from './copy-detection.ts'
import { deriveBatch } from './derive-batch.ts'
import { refreshMentions } from './linked-listings.ts'

const ADDRESSES_PER_WRITE = 100
// During a crawl, looking for copies may take at most a tenth of the time.
const COPY_DETECTION_PAUSE_FACTOR = 10

/** Processes the stored queue of addresses whose boards must be derived again. */
export class Deriver {
  readonly #store: Store
  readonly #signal: AbortSignal
  readonly #guard: Guard
  /** One at a time, or an older look at the catalog could overwrite a newer one. Those that waited share one. */
  readonly #detections = new PQueue({ concurrency: 1 })
  #detectCopiesAfter = 0

  constructor(store: Store, signal: AbortSignal, guard: Guard) {
    this.#guard = guard
    this.#store = store
    this.#signal = signal
  }

  /** Makes what has been crawled so far searchable. Copies may be folded a little later. */
  async keepUp(): Promise<void> {
    await this.#drain()
    if (this.#detections.pending === 0 && performance.now() > this.#detectCopiesAfter)
      await this.#detectCopies()
  }

  async finish(): Promise<void> {
    await this.#drain()
    await this.#detectCopies()
  }

  /** Derives again the boards that were derived under an earlier release's rules. */
  async upgrade(): Promise<void> {
    for (const ids of batchesOf(await idsDerivedBefore(this.#store.db, RULES_VERSION))) {
      await this.#store.write(async (write) => {
        await refreshMentions(write, ids)
        await markBoardsPending(write, ids)
      })
    }
    await this.finish()
  }

  /** Ends with the batch that empties the queue. To chase what readers add meanwhile would cost a write for each. */
  async #drain(): Promise<void> {
    let hasMore = true
    while (hasMore && (await nextPending(this.#store.db, 1)).length > 0) {
      this.#signal.throwIfAborted()
      hasMore = await this.#guard.run({ kind: 'deriving', name: 'deriving boards' }, () =>
        this.#store.write(async (write) => {
          const addresses = await nextPending(write.tx, ADDRESSES_PER_WRITE)
          await deriveBatch(write, addresses)
          return addresses.length === ADDRESSES_PER_WRITE
        }),
      )
      // A gap in which this thread's other work, and other processes' writes, get their turn.
      await sleep(5)
    }
  }

  #detectCopies(): Promise<void> {
    return this.#detections.add(async () => {
      const start = performance.now()
      await detectCopiesIfRequested(this.#store)
      const end = performance.now()
      // A look that found nothing due must not shorten the pause after a long one.
      this.#detectCopiesAfter = Math.max(
        this.#detectCopiesAfter,
        end + (end - start) * COPY_DETECTION_PAUSE_FACTOR,
      )
    })
  }
}
