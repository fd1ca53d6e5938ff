import { setImmediate as nextTurn } from 'node:timers/promises'
import { LRUCache } from 'lru-cache'
import { LIMITS, MB } from '../../../core/shared/limits.ts'
import { FairQueue } from '../../base/fair-queue.ts'
import type { Db } from '../../store/schema.ts'
import { currentSeq } from '../../store/store.ts'
import { deserialiseError } from '../worker-errors.ts'
import type { PlainRequest, PlainResponse, ViewRunner } from './thread.ts'
import { BOARD_VIEWS, type ViewArguments, type ViewName, type ViewReply, type ViewResult } from './views.ts'

const CACHE_SIZE = 32 * MB
const MINUTE_MS = 60_000
/** Some results say how long ago something happened. */
const KEPT_MS = 60 * MINUTE_MS
/** What is left of costly requests then takes at most a quarter of the serving thread. */
const SERVING_REST = 3

/** One client's way to the views threads. */
export interface Views {
  run<Name extends ViewName>(name: Name, ...args: ViewArguments<Name>): Promise<ViewResult<Name>>
  /** For a light read that a page makes at every request. It runs on the serving thread, and is kept like a view. */
  keep<T>(key: unknown[], read: () => Promise<T>): Promise<T>
  /** Answers a whole request there. */
  respond(request: PlainRequest): Promise<PlainResponse>
  /** Resolves when this client may do one costly step on the serving thread. */
  turn(): Promise<void>
}

export interface SharedViews {
  of(client: string): Views
  stop(): Promise<void>
}

/** A value is kept as the bytes of its JSON, which lie outside the heap. */
type Result = { body: Buffer } | PlainResponse
type Make = () => Promise<ViewReply | PlainResponse>

/** Keeps each result until the store is next written. Equal calls that overlap are worked out once. */
export function cachedViews(db: Db, runner: ViewRunner): SharedViews {
  const mostWaiting = LIMITS.waitingPerClient
  // A queue for each thread, so that no costly page is ever ahead of a board's page.
  const [forBoards, forOthers] = [new FairQueue({ mostWaiting }), new FairQueue({ mostWaiting })]
  const serving = new FairQueue({ rest: SERVING_REST })
  const results = new LRUCache<string, Result, Make>({
    maxSize: CACHE_SIZE,
    ttl: KEPT_MS,
    sizeCalculation: (result, key) => result.body.length + key.length,
    // A result that is dropped while it is being worked out must still reach its callers.
    ignoreFetchAbort: true,
    async fetchMethod(_key, _stale, { context: make }) {
      const reply = await make()
      if ('error' in reply) throw deserialiseError(reply.error)
      return 'json' in reply ? { body: Buffer.from(reply.json) } : reply
    },
  })
  let newestSeq = 0
  const cached = async (key: unknown[], make: Make): Promise<Result> => {
    const seq = await currentSeq(db)
    // Nobody will ask for the older ones again.
    if (seq > newestSeq) results.clear()
    newestSeq = Math.max(newestSeq, seq)
    return results.forceFetch(JSON.stringify([seq, ...key]), { context: make })
  }

  // The caller's step runs before the event loop turns, and so is what the queue times.
  const turn = (client: string): Promise<void> =>
    new Promise((start) => {
      void serving.run(client, () => {
        start()
        return nextTurn()
      })
    })

  return {
    of: (client) => ({
      async run(name, ...args) {
        const queue = name in BOARD_VIEWS ? forBoards : forOthers
        const { body } = await cached([name, args], () => queue.run(client, () => runner.run({ name, args })))
        if (queue === forOthers) await turn(client)
        return JSON.parse(body.toString())
      },
      async keep(key, read) {
        const { body } = await cached(key, async () => ({ json: JSON.stringify(await read()) }))
        return JSON.parse(body.toString())
      },
      async respond(request) {
        const minute = Math.floor(Date.now() / MINUTE_MS)
        const response = await cached([request, minute], () =>
          forOthers.run(client, () => runner.respond(request)),
        )
        await turn(client)
        return response as PlainResponse
      },
      turn: () => turn(client),
    }),
    stop: () => runner.stop(),
  }
}
