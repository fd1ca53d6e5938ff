import { setMaxListeners } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { InputError } from '../../../core/shared/input-error.ts'
import { LIMITS } from '../../../core/shared/limits.ts'
import { ExpectedError, UnavailableError } from '../../base/errors.ts'
import { logTo, messageOf } from '../../base/log.ts'
import type { Settings } from '../../base/settings.ts'
import { openSyncContext, type SyncContext } from '../../catalog/context.ts'
import { explainStoreFailure, StoreError } from '../../store/store-error.ts'
import { JOBS, type ServerCalls, type WorkerCalls } from '../jobs.ts'
import { runSchedule } from '../scheduler.ts'
import { serialiseError } from '../worker-errors.ts'
import type { Death } from './monitor.ts'
import { readCutOff, takeOver } from './recover.ts'
import { reportWrites, watchForDamage } from './store-watch.ts'

/** Opens the store, and runs jobs and the schedule on it in the calling thread until `stop`. */
export async function openWorkerCalls(
  settings: Settings,
  server: ServerCalls,
  death: Death | null = null,
): Promise<WorkerCalls> {
  // The schedule stops at once, while jobs, which someone waits for, get time to finish.
  const [scheduleEnd, jobsEnd] = [new AbortController(), new AbortController()]
  setMaxListeners(0, scheduleEnd.signal, jobsEnd.signal)
  let items = 0
  const context = await openSyncContext(settings, logTo(server.log), jobsEnd.signal, (item) => {
    const number = ++items
    server.itemStarted(number, item)
    return () => server.itemEnded(number)
  })
  const scheduled = { ...context, signal: scheduleEnd.signal }
  const [jobs, background] = [new Set<Promise<unknown>>(), new Set<Promise<unknown>>()]
  reportWrites(context.store, server.storeFault, jobsEnd.signal)

  /** Remembers work until it ends, so that `stop` can wait for it. */
  function track<T>(running: Set<Promise<unknown>>, work: Promise<T>): Promise<T> {
    running.add(work)
    return work.finally(() => running.delete(work))
  }

  async function jobsEnded(): Promise<void> {
    while (jobs.size > 0) await Promise.allSettled(jobs)
  }

  /** A failure of the store, or one caused by shutting down, is worth trying again and is not a bug. */
  function classify(thrown: unknown): unknown {
    const error = explainStoreFailure(thrown)
    const isTemporary = error instanceof StoreError || jobsEnd.signal.aborted
    const isExpected = error instanceof ExpectedError || error instanceof InputError
    return isTemporary && !isExpected ? new UnavailableError(messageOf(error)) : error
  }

  if (death) await takeOver(context, death)
  const forJobs: SyncContext = { ...context, waitUntil: (work) => void track(jobs, work) }

  return {
    async run(name, args) {
      const job = JOBS[name] as (context: SyncContext, ...args: unknown[]) => Promise<unknown>
      try {
        const work = context.guard.run({ kind: 'request', name: `a request (${name})` }, () =>
          job(forJobs, ...args),
        )
        return { result: await track(jobs, work) }
      } catch (error) {
        return { error: serialiseError(classify(error)) }
      }
    },
    schedule(crawls) {
      void track(background, watchForDamage(scheduled, server))
      // Only now: a starting server grows, which a suspect would be blamed for.
      const recovered = death ? readCutOff(scheduled, death) : Promise.resolve()
      // Not awaited: a schedule that fails must end the thread, which the server then restarts.
      void track(
        background,
        recovered.then(() => runSchedule(scheduled, crawls)),
      )
    },
    ping() {},
    async stop() {
      const reason = new Error('The server is shutting down. Try again in a moment.')
      scheduleEnd.abort(reason)
      await Promise.race([jobsEnded(), sleep(LIMITS.shutdownSeconds * 1000, undefined, { ref: false })])
      jobsEnd.abort(reason)
      await Promise.allSettled([jobsEnded(), ...background])
      await context.close()
    },
  }
}
