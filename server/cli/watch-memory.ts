import { setTimeout as sleep } from 'node:timers/promises'
import { favourSize } from '../base/heap.ts'
import { leaseHolder } from '../store/lease.ts'
import type { Services } from '../web/services.ts'

const LARGE_CATALOG = 10_000
const LOOK_EVERY_MS = 2000

/** Until the signal aborts. A crawl of a large catalog is when a server needs most memory, so speed gives way. */
export async function saveMemoryInLargeCrawls(
  { finder, store }: Services,
  signal: AbortSignal,
): Promise<void> {
  for (let isOn = false; !signal.aborted; ) {
    const isLarge = finder.status().boards >= LARGE_CATALOG
    // A store that cannot be read is reported elsewhere.
    const isWanted = isLarge && (await leaseHolder(store.db).catch(() => null)) !== null
    if (isWanted !== isOn) favourSize(isWanted)
    isOn = isWanted
    await sleep(LOOK_EVERY_MS, undefined, { signal }).catch(() => undefined)
  }
}
