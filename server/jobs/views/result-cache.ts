import { LRUCache } from 'lru-cache'
import { MB } from '../../../core/shared/limits.ts'
import type { Db } from '../../store/schema.ts'
import { currentSeq } from '../../store/store.ts'
import { deserialiseError } from '../worker-errors.ts'
import type { PlainResponse } from './thread.ts'
import type { ViewReply } from './views.ts'

const CACHE_SIZE = 24 * MB
/** Some results say how long ago something happened. */
const KEPT_MS = 60 * 60_000

/** A value is kept as the bytes of its JSON, which lie outside the heap. */
type Result = { body: Buffer } | PlainResponse
type Make = () => Promise<ViewReply | PlainResponse>

/** Keeps each result until the store is next written. Equal calls that overlap are worked out once. */
export function createResultCache(db: Db): (key: unknown[], make: Make) => Promise<Result> {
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
  return async (key, make) => {
    const seq = await currentSeq(db)
    // Nobody will ask for the older ones again.
    if (seq > newestSeq) results.clear()
    newestSeq = Math.max(newestSeq, seq)
    return results.forceFetch(JSON.stringify([seq, ...key]), { context: make })
  }
}
