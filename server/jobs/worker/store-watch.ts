import { setTimeout as sleep } from 'node:timers/promises'
import { messageOf } from '../../base/log.ts'
import type { SyncContext } from '../../catalog/context.ts'
import { findDamage } from '../../store/integrity.ts'
import type { Store } from '../../store/store.ts'
import { StoreError } from '../../store/store-error.ts'
import type { ServerCalls } from '../jobs.ts'

const CHECK_EVERY_MS = 6 * 3600_000
const RETRY_WRITE_MS = 5000

/** Makes the store tell the server when its writes begin to fail, and when they work again. */
export function reportWrites(store: Store, report: ServerCalls['storeFault'], signal: AbortSignal): void {
  const { write } = store
  let retry: NodeJS.Timeout | undefined
  store.write = async (work) => {
    try {
      const result = await write(work)
      if (retry) report('unwritable', null)
      clearInterval(retry)
      retry = undefined
      return result
    } catch (error) {
      if (error instanceof StoreError && error.fault === 'damaged') report('damaged', error.message)
      else if (error instanceof StoreError && !signal.aborted) {
        report('unwritable', error.message)
        // An idle server would never learn that there is room again.
        retry ??= setInterval(
          () => store.write(async () => {}).catch(() => undefined),
          RETRY_WRITE_MS,
        ).unref()
      }
      throw error
    }
  }
  signal.addEventListener('abort', () => clearInterval(retry))
}

/** Until the context's signal aborts: looks for damage, at once and then every few hours. */
export async function watchForDamage(
  { store, signal, log }: SyncContext,
  server: Pick<ServerCalls, 'storeFault' | 'checksStore'>,
): Promise<void> {
  while (!signal.aborted) {
    server.checksStore(true)
    try {
      server.storeFault('damaged', await findDamage(store, signal))
    } catch (error) {
      if (!signal.aborted) log.warn(`The store could not be checked for damage. ${messageOf(error)}`)
    }
    server.checksStore(false)
    await sleep(CHECK_EVERY_MS, undefined, { signal }).catch(() => undefined)
  }
}
