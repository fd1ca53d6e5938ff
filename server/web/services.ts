import type { HttpBindings } from '@hono/node-server'
import { RateLimiterMemory } from 'rate-limiter-flexible'
import { LIMITS } from '../../core/shared/limits.ts'
import type { Log } from '../base/log.ts'
import type { Settings } from '../base/settings.ts'
import { cachedViews, type Views } from '../jobs/views/cached.ts'
import { type StartViews, startViewThreads } from '../jobs/views/thread.ts'
import { WorkerMonitor } from '../jobs/worker/monitor.ts'
import { type Jobs, shareWorker } from '../jobs/worker/shared.ts'
import { BackgroundWorker } from '../jobs/worker/thread.ts'
import { createFinder } from '../search/finder.ts'
import { IndexUpdater } from '../search/index-updater.ts'
import { SavedIndex } from '../search/saved/saved-index.ts'
import type { Finder } from '../search/types.ts'
import { openStore, type Store } from '../store/store.ts'
import { explainStoreFailure } from '../store/store-error.ts'
import { createMetrics, type Metrics } from './metrics.ts'
import { createWrongTokens, type WrongTokens } from './shared/operator.ts'
import { createThrottle, type Throttle } from './shared/throttle.ts'

const DAY_SECONDS = 24 * 3600

/** The running parts of a server, as routes and pages see them. Requests only read the store. */
export interface Services {
  settings: Settings
  log: Log
  store: Store
  finder: Finder
  /** In a request, these two are its client's own: `workerOf` and `viewsOf` of its address. */
  worker: Jobs
  views: Views
  workerOf(client: string): Jobs
  viewsOf(client: string): Views
  /** The worker's schedule and its end. */
  background: Pick<BackgroundWorker, 'schedule' | 'stop'>
  monitor: WorkerMonitor
  indexUpdater: IndexUpdater
  /** How many new sources each client has registered today. */
  newSources: RateLimiterMemory
  throttle: Throttle
  wrongTokens: WrongTokens
  metrics: Metrics
  /** The cron expression of the crawls. Null when this server does not crawl. */
  schedule: string | null
  close(): Promise<void>
}

/** A thread by default. Tests run the jobs in their own. */
export type StartWorker = (
  settings: Settings,
  log: Log,
  monitor: WorkerMonitor,
) => Pick<BackgroundWorker, 'run' | 'busyMs' | 'schedule' | 'stop'>

export interface AppEnv {
  /** Node's own request and reply, which a request made in memory lacks. */
  Bindings: Partial<HttpBindings>
  Variables: { services: Services }
}

/** Resolves once the catalog can be searched. Background work starts with `background.schedule`. */
export async function startServices(
  settings: Settings,
  log: Log,
  crawls: boolean,
  startWorker: StartWorker = (...args) => new BackgroundWorker(...args),
  startViews: StartViews = startViewThreads,
): Promise<Services> {
  const store = await openStore(settings)
  const finder = createFinder(settings.search, log)
  const monitor = new WorkerMonitor(log)
  const worker = startWorker(settings, log, monitor)
  const views = cachedViews(store.db, startViews(settings, store.db))
  const indexUpdater = new IndexUpdater(store, finder, new SavedIndex(settings.dataFolder, log), log)
  const close = async (): Promise<void> => {
    await Promise.all([worker.stop(), views.stop()])
    await indexUpdater.stop()
    await finder.close()
    await store.close()
  }
  try {
    await Promise.all([worker.run('applyDefaults'), indexUpdater.start()])
    await indexUpdater.catchUp()
  } catch (error) {
    await close()
    throw explainStoreFailure(error)
  }
  return {
    settings,
    log,
    store,
    finder,
    worker,
    views: views.of('server'),
    workerOf: shareWorker(worker),
    viewsOf: views.of,
    background: worker,
    monitor,
    indexUpdater,
    newSources: new RateLimiterMemory({ points: LIMITS.newSourcesPerDay, duration: DAY_SECONDS }),
    throttle: createThrottle(),
    wrongTokens: createWrongTokens(),
    metrics: createMetrics({ finder, store, monitor }),
    schedule: crawls ? settings.schedule : null,
    close,
  }
}
