// Measures Boardfinder against its targets, and prints a Markdown table. docs/performance.md has the method.
// npm run bench [-- PART… --boards N --data FOLDER --searches FILE… --misses]
import { spawnSync } from 'node:child_process'
import { availableParallelism, cpus } from 'node:os'
import { fileURLToPath } from 'node:url'
import { Argument, Command } from 'commander'
import { Meilisearch } from 'meilisearch'
import { z } from 'zod'
import { changeRows } from './change.ts'
import { costlyRows } from './costly.ts'
import { httpRows } from './http.ts'
import { loadRows } from './load.ts'
import { pageRows } from './pages.ts'
import { relevanceRows } from './relevance.ts'
import { searchRows } from './search.ts'
import { readyRows, sizeRows } from './size.ts'
import { firstCrawlRow, tableRows } from './store.ts'
import { findMeilisearch, NO_MEILISEARCH } from './support/meilisearch.ts'
import { markdownOf, type Row, skipped } from './support/rows.ts'
import { crawlSite, type Site } from './support/site.ts'
import { crawledWorkload, type Workload, zipfWorkload } from './support/workloads.ts'

const PARTS: Record<string, () => Promise<Row[]>> = {
  pages: () => pageRows(program.opts().data),
  zipf: async () => workloadRows(await zipfWorkload(boards)),
  http: async () => workloadRows(crawledWorkload(await large())),
  search: async () => searchRows(await large()),
  relevance: () => relevanceRows(meilisearch, program.opts()),
  size: async () => sizeRows(await small(), await large()),
  tables: () => tableRows(boards / 10),
  crawl: async () => [firstCrawlRow(await large())],
  load: async () => loadRows(await large()),
  costly: costlyRows,
  change: async () => changeRows(await large()),
  ratings: async () => ratingsRows(),
}

const program = new Command('npm run bench --')
  .addArgument(new Argument('[parts...]', 'what to measure (default: all)').choices(Object.keys(PARTS)))
  .option('--boards <count>', 'the size of the larger catalog; the smaller is a tenth', '30000')
  .option('--data <folder>', 'for pages and relevance: a crawled data folder (default: the starter catalog)')
  .option('--searches <files...>', 'for relevance: files of searches (default: those in bench/relevance)')
  .option('--misses', 'for relevance: list the searches with no right board in the first five')
  .parse()
const boards =
  z.coerce.number().int().min(100).multipleOf(10).safeParse(program.opts().boards).data ??
  program.error('--boards must be a multiple of 10, and at least 100.')

const sites = new Map<number, Site>()
const small = (): Promise<Site> => siteOf(boards / 10)
const large = (): Promise<Site> => siteOf(boards)
const meilisearch = await findMeilisearch()

async function siteOf(size: number): Promise<Site> {
  if (!sites.has(size)) console.error(`Crawling ${size.toLocaleString('en')} Spaces…`)
  const site = sites.get(size) ?? (await crawlSite(size))
  sites.set(size, site)
  return site
}

async function workloadRows(workload: Workload): Promise<Row[]> {
  const ready = await readyRows(workload)
  if (!meilisearch) return [...ready, skipped('`/api/boards` against Meilisearch', NO_MEILISEARCH)]
  return [...ready, ...(await httpRows(workload, meilisearch))]
}

/** In a process of its own, whose heap holds no catalog. */
function ratingsRows(): Row[] {
  const script = fileURLToPath(new URL('ratings.ts', import.meta.url))
  const { status, stdout } = spawnSync(process.execPath, [...process.execArgv, script], { encoding: 'utf8' })
  const times = [...stdout.matchAll(/^votes\.(\w+): .*? in (\S+ s)/gm)]
  const figure = times.map(([, format, time]) => `${time} from ${format?.toUpperCase()}`).join(', ')
  return [{ what: 'Rating a million votes', figure, target: { text: 'Under 10 s', met: status === 0 } }]
}

async function describeMachine(): Promise<string> {
  const peer = meilisearch && new Meilisearch({ host: meilisearch.url, apiKey: meilisearch.apiKey })
  const versions = `Node ${process.versions.node}${peer ? `, Meilisearch ${(await peer.getVersion()).pkgVersion}` : ''}`
  return `${availableParallelism()} cores of ${cpus()[0]?.model}, ${versions}`
}

try {
  const machine = await describeMachine()
  const rows: Row[] = []
  for (const [name, measure] of Object.entries(PARTS)) {
    if (program.args.length > 0 && !program.args.includes(name)) continue
    console.error(`Measuring ${name}…`)
    // One part that breaks must not cost the minutes that the others took.
    const failed = (error: Error): Row[] => [
      { what: name, figure: `Failed: ${error.message}`, target: { text: 'It runs', met: false } },
    ]
    rows.push(...(await measure().catch(failed)))
  }
  console.log(`\n${markdownOf(rows)}\n\nOn ${machine}, in ${Math.round(process.uptime())} s.`)
  if (rows.some(({ target }) => target?.met === false)) process.exitCode = 1
} finally {
  for (const { hub } of sites.values()) await hub.close()
  await meilisearch?.close()
}
