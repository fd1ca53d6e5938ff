import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { IndexEntry } from '../../core/boards/board.ts'
import { allEntries } from '../../server/catalog/boards.ts'
import { openStore } from '../../server/store/store.ts'
import { type Environment, scratchFolder } from '../../test/support/cli.ts'
import { runCliProcess, type ServerProcess, startServerProcess } from '../../test/support/process.ts'
import { type Hub, startHub } from './hub.ts'

/** What one run of the built program took. */
export interface Cost {
  seconds: number
  peakMegabytes: number
}

interface Usage {
  processorSeconds: number
  peakMegabytes: number
}

/** A data folder that the built server filled by crawling the seeded Hub. */
export interface Site {
  size: number
  hub: Hub
  data: string
  crawl: Cost
  /** The boards as the crawl derived them. The peers are given these. */
  entries: IndexEntry[]
}

const TELL_USAGE = `process.on('exit', () => console.error('usage', JSON.stringify(process.resourceUsage())))`
const MEASURED: Environment = {
  NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(TELL_USAGE)}`,
}
/** Once a year, so that a server crawls only what is new. */
const SELDOM = '0 0 1 1 *'

export async function crawlSite(size: number): Promise<Site> {
  const hub = await startHub(size)
  try {
    const data = scratchFolder()
    const add = ['sources', 'add', 'https://huggingface.co/spaces', '--data', data, '--no-defaults']
    await runMeasured(add, environmentOf(hub))
    const { result, peakMegabytes } = await withServer(
      { hub, data },
      (server) => crawled(server, hub),
      SELDOM,
    )
    const crawl = { seconds: result, peakMegabytes }
    const entries = await storedEntries(data)
    if (entries.length !== size) throw new Error(`The crawl of ${size} Spaces gave ${entries.length} boards.`)
    return { size, hub, data, crawl, entries }
  } catch (error) {
    await hub.close()
    throw error
  }
}

/** Serves the site while `work` runs. The server crawls only if given a schedule. */
export async function withServer<T>(
  { hub, data }: Pick<Site, 'hub' | 'data'>,
  work: (server: ServerProcess) => Promise<T>,
  schedule?: string,
): Promise<{ result: T; readySeconds: number; peakMegabytes: number }> {
  const started = performance.now()
  const server = await startServerProcess({
    data,
    env: { ...environmentOf(hub), BOARDFINDER_SCHEDULE: schedule },
    flags: ['--no-defaults', ...(schedule ? [] : ['--no-crawl'])],
  })
  const readySeconds = (performance.now() - started) / 1000
  const result = await work(server).finally(() => server.close())
  return { result, readySeconds, peakMegabytes: usageIn(server.output.stderr).peakMegabytes }
}

/** So that the next start builds its index. */
export function deleteSavedIndex(data: string): void {
  rmSync(join(data, 'search-index'), { force: true })
}

/** How many seconds the crawl that the server has begun takes to end. */
async function crawled(server: ServerProcess, hub: Hub): Promise<number> {
  const started = performance.now()
  const isIdle = async (): Promise<boolean> =>
    /^boardfinder_crawl_running 0$/m.test(await (await server.get('/metrics')).text())
  do await sleep(500)
  while (hub.listedAt === null || !(await isIdle()))
  return (performance.now() - started) / 1000
}

export async function runMeasured(args: string[], env: Environment = MEASURED): Promise<Usage> {
  const { code, stderr } = await runCliProcess(args, env)
  if (code !== 0) throw new Error(`boardfinder ${args.join(' ')} failed: ${stderr}`)
  return usageIn(stderr)
}

/** Every endpoint is the mock, so nothing leaves the machine. */
function environmentOf({ url }: Hub): Environment {
  return {
    HF_ENDPOINT: url,
    HF_DATASETS_ENDPOINT: url,
    GITHUB_API_URL: url,
    GITHUB_RAW_URL: url,
    ...MEASURED,
  }
}

/** Each thread tells the whole process's usage as it ends, in microseconds and units of 1,024 bytes. */
function usageIn(stderr: string): Usage {
  const told: NodeJS.ResourceUsage = JSON.parse([...stderr.matchAll(/^usage (.+)$/gm)].at(-1)?.[1] ?? '{}')
  return {
    processorSeconds: (told.userCPUTime + told.systemCPUTime) / 1e6,
    peakMegabytes: (told.maxRSS * 1024) / 1e6,
  }
}

export async function storedEntries(dataFolder: string): Promise<IndexEntry[]> {
  const store = await openStore({ dataFolder })
  const entries: IndexEntry[] = []
  for await (const batch of allEntries(store.db)) entries.push(...batch)
  await store.close()
  return entries
}
