// How many of each kind of page one server answers, as a share of `/healthz` in the same run, by wrk.
import { execFile } from 'node:child_process'
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { max, mean, range, sum } from 'd3-array'
import { formatQuery } from '../core/search/query/format.ts'
import { scratchFolder } from '../test/support/cli.ts'
import { runCliProcess, type ServerProcess, startServerProcess } from '../test/support/process.ts'
import { writeBoards } from './support/csv-boards.ts'
import { variedQueries } from './support/queries.ts'
import { type Row, round, skipped } from './support/rows.ts'
import { storedEntries } from './support/site.ts'
import { latencyOf, timed } from './support/timing.ts'

interface Kind {
  what: string
  paths: string[]
  /** The goal: `/healthz` answers at most this many times as often. */
  share?: number
  mostKilobytes?: number
  isCached?: boolean
}

const CONNECTIONS = 8
/** The kinds take turns, so that whatever else the machine does slows all. The first round warms up. */
const ROUNDS = { counted: 3, seconds: 2 }
const WARM_UP_SECONDS = 6
const SIZED = 60
const KNOWN_MODELS = 20
const FICTIONAL_BOARDS = 60
const SHORTLISTS = ['', 'eval=code', 'q=german', 'q=speech', 'eval=math&maxSize=8', 'modality=text']

/** On a copy of a crawled data folder, or else on the starter catalog and some fictional boards with results. */
export async function pageRows(folder?: string): Promise<Row[]> {
  const data = scratchFolder()
  const flags = ['--offline', '--no-crawl']
  if (folder) cpSync(folder, data, { recursive: true })
  else await crawlFictional(data)
  const server = await startServerProcess({ data, flags })
  try {
    const kinds = await kindsOf(server)
    const firstViews = await fillCaches(server, kinds)
    const rates = await ratesOf(server.url, kinds)
    const rows: Row[] = []
    for (const [at, kind] of kinds.entries())
      rows.push(...rowsOf(kind, rates[at] ?? [], rates[0] ?? [], await sizesOf(server, kind.paths)))
    const shortlists = await sizesOf(
      server,
      SHORTLISTS.map((query) => `/shortlist?${query}`),
    )
    return [...rows, ...firstViews, sizeRow('A shortlist', shortlists, 150)]
  } catch (error) {
    if ((error as NodeJS.ErrnoException).syscall !== 'spawn wrk') throw error
    return [skipped('Pages as shares of `/healthz`', 'put `wrk` on PATH')]
  } finally {
    await server.close()
  }
}

async function crawlFictional(data: string): Promise<void> {
  const boards = scratchFolder()
  writeBoards(boards, FICTIONAL_BOARDS)
  for (const args of [['sources', 'add', boards], ['crawl']]) {
    const { code, stderr } = await runCliProcess([...args, '--data', data, '--offline'])
    if (code !== 0) throw new Error(`boardfinder ${args.join(' ')} failed: ${stderr}`)
  }
}

async function kindsOf(server: ServerProcess): Promise<Kind[]> {
  const shown = (await storedEntries(server.data)).filter(({ summary }) => !summary.folded)
  const worded = shown.filter(({ summary }) => /[a-z]{3}/i.test(summary.title))
  const queries = variedQueries(worded, 5000).map(({ query }) => formatQuery(query))
  const boards = (hasTables: boolean): string[] =>
    shown.flatMap(({ summary }) => (hasTables && summary.tableCount === 0 ? [] : `/boards/${summary.id}`))
  const known: { models: { id: string }[] } = await server.json(`/api/models?limit=${KNOWN_MODELS}`)
  const models = known.models.map(({ id }) => `/models/${id}`)
  return [
    { what: `\`/healthz\`, with ${shown.length.toLocaleString('en')} boards shown`, paths: ['/healthz'] },
    { what: '`/api/boards`', paths: queries.map((query) => `/api/boards?${query}`), share: 3 },
    {
      what: 'The search page',
      paths: ['', ...queries].map((query) => `/?${query}`),
      share: 12,
      mostKilobytes: 80,
    },
    { what: 'A board’s page', paths: boards(false), share: 12, isCached: true },
    { what: '… only boards with standings', paths: boards(true), share: 12, isCached: true },
    { what: `The pages of the ${KNOWN_MODELS} best-known models`, paths: models, share: 20, isCached: true },
    { what: '… each at a new address, past the cache', paths: models.map((path) => `${path}?n=NEW`) },
  ]
}

/** What is read of a board or a model is kept until the store changes, so a first view costs more. */
async function fillCaches(server: ServerProcess, kinds: Kind[]): Promise<Row[]> {
  const boardTimes: number[] = []
  for (const path of new Set(kinds.flatMap(({ paths, isCached }) => (isCached ? paths : [])))) {
    const { milliseconds } = await timed(async () => (await server.get(path)).arrayBuffer())
    if (path.startsWith('/boards/')) boardTimes.push(milliseconds)
  }
  const { p50, p95 } = latencyOf(boardTimes)
  return [{ what: 'The first view of a board’s page, p50 / p95', figure: `${round(p50)} / ${round(p95)} ms` }]
}

/** By kind, the requests a second in each round. */
async function ratesOf(url: string, kinds: Kind[]): Promise<number[][]> {
  const rates = kinds.map((): number[] => [])
  for (const turn of range(ROUNDS.counted + 1)) {
    for (const [at, { paths }] of kinds.entries()) {
      const rate = await wrk(url, paths, turn > 0 ? ROUNDS.seconds : WARM_UP_SECONDS, turn)
      if (turn > 0) rates[at]?.push(rate)
    }
  }
  return rates
}

/** Each turn starts at another of the paths. `NEW` in a path becomes a number that comes once. */
async function wrk(url: string, paths: string[], seconds: number, turn: number): Promise<number> {
  const script = `
    local paths = {${paths.map((path) => JSON.stringify(path))}}
    local count = ${turn * 1_001_237}
    function request()
      count = count + 1
      return wrk.format(nil, (paths[count % #paths + 1]:gsub("NEW$", count)))
    end`
  const file = join(scratchFolder({ 'paths.lua': script }), 'paths.lua')
  const options = ['-t1', `-c${CONNECTIONS}`, `-d${seconds}s`, '--timeout', '30s', '-s', file]
  const { stdout } = await promisify(execFile)('wrk', [...options, url])
  if (/Non-2xx|Socket errors/.test(stdout)) throw new Error(`Requests such as ${paths[0]} failed. ${stdout}`)
  // Replies that were still on their way must not be charged to the next kind.
  await (await fetch(`${url}${paths[0]}`.replace(/NEW$/, `end${turn}`))).arrayBuffer()
  return Number(/Requests\/sec:\s+(\S+)/.exec(stdout)?.[1])
}

async function sizesOf(server: ServerProcess, paths: string[]): Promise<number[]> {
  const kilobytes: number[] = []
  for (const path of paths.slice(0, SIZED)) {
    const reply = await server.get(path)
    if (!reply.ok) throw new Error(`${path} answered ${reply.status}.`)
    kilobytes.push((await reply.arrayBuffer()).byteLength / 1000)
  }
  return kilobytes
}

function rowsOf(
  { what, share, mostKilobytes }: Kind,
  rates: number[],
  healthz: number[],
  sizes: number[],
): Row[] {
  const rate = `${round(mean(rates) ?? 0)} a second`
  if (rates === healthz) return [{ what, figure: rate }]
  const times = sum(healthz) / sum(rates)
  const figure = `${rate}: 1/${round(times)}; ${round(mean(sizes) ?? 0)} kB`
  const target = share ? { text: `1/${share}`, met: times <= share } : undefined
  return [{ what, figure, target }, ...(mostKilobytes ? [sizeRow(what, sizes, mostKilobytes)] : [])]
}

function sizeRow(what: string, kilobytes: number[], most: number): Row {
  const largest = max(kilobytes) ?? Number.NaN
  return {
    what: `${what}: the largest of ${kilobytes.length}`,
    figure: `${round(largest)} kB`,
    target: { text: `Under ${most} kB`, met: largest < most },
  }
}
