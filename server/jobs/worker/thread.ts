import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import { type BirpcReturn, createBirpc } from 'birpc'
import { LIMITS } from '../../../core/shared/limits.ts'
import { UnavailableError } from '../../base/errors.ts'
import { THREAD_LIMITS } from '../../base/heap.ts'
import type { Log } from '../../base/log.ts'
import { packagePath } from '../../base/paths.ts'
import type { Settings } from '../../base/settings.ts'
import type { JobArguments, JobName, JobResult, ServerCalls, WorkerCalls } from '../jobs.ts'
import { deserialiseError } from '../worker-errors.ts'
import { HeavyItems } from './heavy-items.ts'
import { type Death, serverCalls, type WorkerMonitor } from './monitor.ts'
import { watchForStall } from './stall.ts'

/** The pause before a restart, for each recent death. */
const RESTART_MS = 1000
const STOP_MS = (LIMITS.shutdownSeconds + 5) * 1000
const NO_TIMEOUT = -1

/** The server's handle on its worker thread, which is started again if it dies. */
export class BackgroundWorker {
  readonly #settings: Settings
  readonly #log: Log
  readonly #monitor: WorkerMonitor
  readonly #heavy: HeavyItems
  #current: { thread: Worker; rpc: BirpcReturn<WorkerCalls, ServerCalls> } | null = null
  /** Kept for a restarted thread. Null until `schedule` is called. */
  #crawls: boolean | null = null
  #restart: NodeJS.Timeout | undefined
  #stopped = false

  constructor(settings: Settings, log: Log, monitor: WorkerMonitor) {
    this.#settings = settings
    this.#log = log
    this.#monitor = monitor
    this.#heavy = new HeavyItems(settings.dataFolder)
    const death = this.#heavy.takeDeath()
    if (death) monitor.processKilled(death)
    this.#start(death)
  }

  async run<Name extends JobName>(name: Name, ...args: JobArguments<Name>): Promise<JobResult<Name>> {
    if (!this.#current) throw new UnavailableError('The crawler is restarting. Try again in a moment.')
    const reply = await this.#current.rpc.run(name, args)
    if ('error' in reply) throw deserialiseError(reply.error)
    return reply.result as JobResult<Name>
  }

  /** How long the thread has been at work, as against waiting. */
  busyMs(): number {
    return this.#current?.thread.performance.eventLoopUtilization().active ?? 0
  }

  /** Starts the background work: deriving always, and crawling if `crawls`. */
  schedule(crawls: boolean): void {
    this.#crawls = crawls
    void this.#current?.rpc.schedule(crawls)
  }

  /** Lets jobs finish, and a running crawl stop at its next write and release the lease. */
  async stop(): Promise<void> {
    this.#stopped = true
    clearTimeout(this.#restart)
    if (!this.#current) return
    const { thread, rpc } = this.#current
    const deadline = setTimeout(() => void thread.terminate(), STOP_MS)
    void rpc.stop()
    await once(thread, 'exit').catch(() => undefined)
    clearTimeout(deadline)
  }

  #start(death: Death | null): void {
    const thread = new Worker(packagePath('dist', 'server', 'worker.js'), {
      workerData: { settings: this.#settings, death },
      resourceLimits: THREAD_LIMITS,
    })
    const rpc = createBirpc<WorkerCalls, ServerCalls>(serverCalls(this.#monitor, this.#log, this.#heavy), {
      post: (message) => thread.postMessage(message),
      on: (listener) => thread.on('message', listener),
      eventNames: ['schedule', 'stop'],
      timeout: NO_TIMEOUT,
    })
    this.#current = { thread, rpc }
    if (this.#crawls !== null) this.schedule(this.#crawls)
    this.#monitor.restarted()
    let cause = 'Its thread ended.'
    thread.on('error', (error: Error) => {
      cause = error.message
    })
    // Opening the store may mean a long upgrade, so the watch begins with the first answer.
    let hasAnswered = false
    const ping = async (): Promise<void> => {
      await rpc.ping()
      hasAnswered = true
    }
    ping().catch(() => undefined)
    const endWatch = watchForStall(ping, LIMITS.stallSeconds * 1000, () => {
      const silence = `It did not answer for ${LIMITS.stallSeconds} seconds.`
      if (!hasAnswered || !this.#monitor.stalled(silence)) return
      cause = silence
      void thread.terminate()
    })
    thread.on('exit', () => {
      endWatch()
      this.#heavy.endAll()
      this.#current = null
      const death = this.#stopped ? null : this.#monitor.died(cause)
      rpc.$close(
        new UnavailableError(
          'The crawler stopped, perhaps on a file too large for its memory. Try again in a moment.',
        ),
      )
      const pause = RESTART_MS * this.#monitor.status().recentDeaths
      if (death) this.#restart = setTimeout(() => this.#start(death), pause)
    })
  }
}
