import { createHash } from 'node:crypto'
import { getHeapStatistics } from 'node:v8'
import { z } from 'zod'
import { LIMITS, MB } from '../../../core/shared/limits.ts'
import { CrawlError } from '../../../crawlers/http/crawl-error.ts'
import { readNote, writeNote } from '../../store/notes.ts'
import type { Db } from '../../store/schema.ts'
import type { Store } from '../../store/store.ts'

const SET_ASIDE = 'set-aside'
const HOUR_MS = 3600_000
/** With this much more memory, what was set aside gets another try. Threads of one process differ by less. */
const MORE_MEMORY = 200 * MB

/** A piece of work that may take the whole thread down with it. */
export interface Item {
  kind: 'source' | 'results' | 'scores' | 'deriving' | 'request'
  /** What tells it from the others of its kind. Work without one is never set aside. */
  key?: string
  /** For the log, as in "the results of the board tide". */
  name: string
  boardId?: string
}

/** Told of each item's start, outside the thread that may die. Gives the function to call at its end. */
export type ItemObserver = (item: Item) => () => void

const setAsideSchema = z.record(z.string(), z.object({ at: z.number(), heapBytes: z.number() }))
type SetAside = z.infer<typeof setAsideSchema>

export class SetAsideError extends CrawlError {
  constructor() {
    super(
      'too-large',
      `Reading it stopped the crawler, for lack of memory or time, so it is set aside for ${LIMITS.setAsideDays} days. Make the file smaller, and register or check the board again in an hour.`,
    )
  }
}

export function sourceItem(address: string): Item {
  return { kind: 'source', key: address, name: `the source ${address}` }
}

/** A hash, since a key may be a local path. */
export function idOf({ kind, key }: Item): string {
  return createHash('sha256').update(`${kind} ${key}`).digest('base64url').slice(0, 22)
}

/** What is still set aside. */
export async function readSetAside(db: Db): Promise<SetAside> {
  const since = Date.now() - LIMITS.setAsideDays * 24 * HOUR_MS
  const heapBytes = getHeapStatistics().heap_size_limit
  const all = Object.entries((await readNote(db, SET_ASIDE, setAsideSchema)) ?? {})
  return Object.fromEntries(
    all.filter(([, one]) => one.at > since && heapBytes < one.heapBytes + MORE_MEMORY),
  )
}

/** Runs items, except those that have killed a worker. A suspect runs alone, so that the next death names it. */
export class Guard {
  readonly #store: Store
  readonly #observe: ItemObserver | undefined
  readonly #suspects = new Set<string>()
  readonly #running = new Map<Promise<unknown>, Item['kind']>()
  readonly #alone = new Map<Item['kind'], Promise<unknown>>()

  constructor(store: Store, observe?: ItemObserver) {
    this.#store = store
    this.#observe = observe
  }

  suspect(item: Item): void {
    this.#suspects.add(idOf(item))
  }

  setAside(item: Item): Promise<void> {
    const entry = { at: Date.now(), heapBytes: getHeapStatistics().heap_size_limit }
    return this.#store.write(async (write) =>
      writeNote(write, SET_ASIDE, { ...(await readSetAside(write.tx)), [idOf(item)]: entry }),
    )
  }

  /** Throws `SetAsideError`. With `onRequest`, an hour aside is enough, as its owner may have fixed it. */
  async run<T>(item: Item, work: () => Promise<T>, onRequest = false): Promise<T> {
    if (item.key === undefined) return this.#observed(item, work)
    const id = idOf(item)
    const aside = (await readSetAside(this.#store.db))[id]
    if (aside && !(onRequest && Date.now() - aside.at > HOUR_MS)) throw new SetAsideError()
    while (this.#alone.has(item.kind)) await this.#alone.get(item.kind)
    if (!aside && !this.#suspects.delete(id)) return this.#observed(item, work)

    const others = [...this.#running].flatMap(([running, kind]) => (kind === item.kind ? running : []))
    const result = Promise.allSettled(others).then(() => this.#observed(item, work))
    this.#alone.set(
      item.kind,
      Promise.allSettled([result]).then(() => this.#alone.delete(item.kind)),
    )
    const value = await result
    if (aside) await this.#takeBack(id)
    return value
  }

  async #observed<T>(item: Item, work: () => Promise<T>): Promise<T> {
    const end = this.#observe?.(item)
    const running = work()
    this.#running.set(running, item.kind)
    try {
      return await running
    } finally {
      this.#running.delete(running)
      end?.()
    }
  }

  #takeBack(id: string): Promise<void> {
    return this.#store.write(async (write) => {
      const { [id]: _taken, ...rest } = await readSetAside(write.tx)
      await writeNote(write, SET_ASIDE, rest)
    })
  }
}
