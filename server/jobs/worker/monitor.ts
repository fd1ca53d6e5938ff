import type { Log } from '../../base/log.ts'
import { type Item, idOf } from '../../catalog/safeguards/guard.ts'
import type { StoreFault } from '../../store/store-error.ts'
import type { ServerCalls } from '../jobs.ts'

const RECENT_MS = 5 * 60_000
/** So many recent deaths make the server degraded. */
const KEEPS_DYING = 2

/** What a restarted worker is told of its predecessor's death. */
export interface Death {
  /** Known to be the cause. */
  culprit: Item | null
  /** To be tried one at a time. */
  suspects: Item[]
}

export interface WorkerStatus {
  running: boolean
  deaths: number
  recentDeaths: number
  storeFaults: StoreFault[]
  /** What an operator should see to, in sentences. */
  faults: string[]
}

/** What the serving thread knows of the worker, which outlasts the worker's death. */
export class WorkerMonitor {
  readonly #log: Log
  readonly #items = new Map<number, Item>()
  /** For each suspect, how many deaths it has been running at. */
  readonly #suspects = new Map<string, { item: Item; deaths: number }>()
  readonly #storeFaults = new Map<StoreFault, string>()
  #recent: number[] = []
  #deaths = 0
  #isRunning = true
  #checksStore = false

  constructor(log: Log) {
    this.#log = log
  }

  itemStarted(number: number, item: Item): void {
    this.#items.set(number, item)
  }

  itemEnded(number: number): void {
    const item = this.#items.get(number)
    this.#items.delete(number)
    if (item && this.#suspects.size > 0) this.#suspects.delete(idOf(item))
  }

  /** `message` is null once the fault is over. Only a change is logged. */
  storeFault(fault: StoreFault, message: string | null): void {
    const before = this.#storeFaults.get(fault)
    if (message) this.#storeFaults.set(fault, message)
    else this.#storeFaults.delete(fault)
    if (message && !before) this.#log.error(message, { fault })
    if (!message && before)
      this.#log.info(fault === 'damaged' ? 'No damage is found any more.' : 'The store can be written again.')
  }

  /** Logs what the last process was reading when it was killed. */
  processKilled({ culprit, suspects }: Death): void {
    const names = suspects.map(({ name }) => name).join('; ')
    const blame = culprit ? `Set aside: ${culprit.name}.` : `It was working on: ${names}.`
    this.#log.error(`The server was last ended by force, while its memory was growing. ${blame}`, {
      boards: [culprit, ...suspects].flatMap((item) => item?.boardId ?? []),
    })
  }

  checksStore(isChecking: boolean): void {
    this.#checksStore = isChecking
  }

  /** Whether a worker that has stopped answering is to be ended. In a call to the store, its end may take long. */
  stalled(cause: string): boolean {
    if (this.#checksStore) return false
    this.#log.error(`The crawler is stuck, and is being ended. ${cause}`)
    this.#isRunning = false
    return true
  }

  restarted(): void {
    this.#checksStore = false
    this.#isRunning = true
  }

  /** Logs the death, and finds out what to blame. */
  died(cause: string): Death {
    const running = [...this.#items.values()]
    this.#items.clear()
    const last = running.at(-1)
    const candidates = running.filter(({ kind, key }) => key !== undefined && kind === last?.kind)
    let culprit: Item | null = null
    for (const item of candidates) {
      const before = this.#suspects.get(idOf(item))?.deaths ?? 0
      // A source runs for long, so it may be there by chance, as may any item that had company.
      const needed =
        Number(item.kind === 'source') +
        Number(running.some((other) => other !== item && other.kind !== 'request'))
      this.#suspects.set(idOf(item), { item, deaths: before + 1 })
      if (candidates.length === 1 && before >= needed) culprit = item
    }
    if (culprit) this.#suspects.delete(idOf(culprit))

    const names = running.map(({ name }) => name).join('; ')
    const blame = culprit ? `Set aside: ${culprit.name}.` : names && `It was working on: ${names}.`
    this.#log.error(
      `The crawler stopped, and will be restarted. ${cause.replace(/\.?$/, '.')} ${blame}`.trim(),
      {
        boards: running.flatMap(({ boardId }) => boardId ?? []),
      },
    )
    this.#recent = [...this.#recentDeaths(), Date.now()]
    this.#deaths++
    this.#isRunning = false
    return { culprit, suspects: [...this.#suspects.values()].map(({ item }) => item) }
  }

  status(): WorkerStatus {
    const recentDeaths = this.#recentDeaths().length
    const faults = [...this.#storeFaults.values()]
    if (recentDeaths >= KEEPS_DYING)
      faults.push(
        `The crawler has stopped ${recentDeaths} times in ${RECENT_MS / 60_000} minutes. The log says what it was working on.`,
      )
    else if (!this.#isRunning) faults.push('The crawler has stopped, and is being restarted.')
    const storeFaults = [...this.#storeFaults.keys()]
    return { running: this.#isRunning, deaths: this.#deaths, recentDeaths, storeFaults, faults }
  }

  #recentDeaths(): number[] {
    return this.#recent.filter((at) => at > Date.now() - RECENT_MS)
  }
}

/** Where the worker's calls to the server end. */
export function serverCalls(
  monitor: WorkerMonitor,
  log: Log,
  also?: Pick<ServerCalls, 'itemStarted' | 'itemEnded'>,
): ServerCalls {
  return {
    log: (level, message, fields) => log[level](message, fields),
    itemStarted(number, item) {
      monitor.itemStarted(number, item)
      also?.itemStarted(number, item)
    },
    itemEnded(number) {
      monitor.itemEnded(number)
      also?.itemEnded(number)
    },
    checksStore: (isChecking) => monitor.checksStore(isChecking),
    storeFault: (fault, message) => monitor.storeFault(fault, message),
  }
}
