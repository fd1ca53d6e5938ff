import { LIMITS } from '../../../core/shared/limits.ts'
import { FairQueue } from '../../base/fair-queue.ts'
import type { Db } from '../../store/schema.ts'
import { createResultCache } from './result-cache.ts'
import type { PlainRequest, PlainResponse, ViewRunner } from './thread.ts'
import { BOARD_VIEWS, type ViewArguments, type ViewName, type ViewResult } from './views.ts'

const MINUTE_MS = 60_000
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

/** Shares the threads fairly among clients, and keeps their results. */
export function cachedViews(db: Db, runner: ViewRunner): SharedViews {
  const mostWaiting = LIMITS.waitingPerClient
  // A queue for each thread, so that no costly page is ever ahead of a board's page.
  const [forBoards, forOthers] = [new FairQueue({ mostWaiting }), new FairQueue({ mostWaiting })]
  const serving = new FairQueue({ rest: SERVING_REST })
  // Apart, so that a client who asks for ever new pages cannot push the boards' own out.
  const [cached, kept] = [createResultCache(db), createResultCache(db)]

  // A tick comes once the caller's step is over, and before other requests, whose time must not be charged to it.
  const turn = (client: string): Promise<void> =>
    new Promise((start) => {
      void serving.run(client, () => {
        start()
        return new Promise((end) => process.nextTick(end))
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
        const { body } = await kept(key, async () => ({ json: JSON.stringify(await read()) }))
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
