// One client's searches and boards' pages: first alone, then beside eight clients that ask for costly pages.
import { setTimeout as sleep } from 'node:timers/promises'
import { Client } from 'undici'
import { type ServerProcess, startServerProcess } from '../test/support/process.ts'
import { Random } from './support/random.ts'
import { describeLatency, type Row, round } from './support/rows.ts'
import { latencyOf, timed } from './support/timing.ts'

const CLIENTS = 8
const MOST_SLOWDOWN = 3
const SIZE = { boards: 40, models: 300, columns: 12, months: 6 }
/** Quiet and busy spells alternate, so that whatever else the machine does slows both. The first pair warms up. */
const SPELLS = { pairs: 4, seconds: 3 }
const PAUSE_MS = 10
const WORDS = ['speech', 'code', 'german', 'vision', 'agents', 'medical', 'retrieval', 'math', 'safety', '']

type Times = Record<'search' | 'board', number[]>

export async function costlyRows(): Promise<Row[]> {
  const server = await startServerProcess({
    files: fictionalBoards(),
    env: { BOARDFINDER_TRUSTED_PROXIES: '1' },
    flags: ['--offline', '--no-crawl'],
  })
  try {
    return await measure(server)
  } finally {
    await server.close()
  }
}

async function measure(server: ServerProcess): Promise<Row[]> {
  const random = new Random(5)
  const nextPath = await costlyPaths(server, random)
  const quiet: Times = { search: [], board: [] }
  const busy: Times = { search: [], board: [] }
  const statuses: number[] = []
  for (let pair = 0; pair < SPELLS.pairs; pair++) {
    const discarded: Times = { search: [], board: [] }
    await visit(server.url, random, pair > 0 ? quiet : discarded)
    let isOver = false
    const clients = Array.from({ length: CLIENTS }, async (_, number) => {
      const client = new Client(server.url)
      while (!isOver) statuses.push(await ask(client, nextPath(), `192.0.2.${number + 2}`))
      await client.close()
    })
    await visit(server.url, random, pair > 0 ? busy : discarded)
    isOver = true
    await Promise.all(clients)
  }
  const errors = statuses.filter((status) => status !== 200).length
  const row = (what: string, kind: keyof Times): Row => {
    const [before, after] = [latencyOf(quiet[kind]), latencyOf(busy[kind])]
    const slowdown = after.p50 / before.p50
    return {
      what: `${what} beside ${CLIENTS} costly clients, p50 / p95`,
      figure: `${describeLatency(before)} → ${describeLatency(after)}: ${round(slowdown)}×`,
      target: { text: `p50 within ${MOST_SLOWDOWN}×`, met: slowdown <= MOST_SLOWDOWN },
    }
  }
  return [
    row('A search', 'search'),
    row('A board’s page', 'board'),
    {
      what: '… those clients',
      figure: `${statuses.length} requests, ${errors} errors`,
      target: { text: 'No errors', met: errors === 0 },
    },
  ]
}

/** Asks at a steady pace, as visitors do. Asking back to back would take most samples between two stalls. */
async function visit(url: string, random: Random, times: Times): Promise<void> {
  const client = new Client(url)
  const time = async (path: string): Promise<number> => {
    await sleep(PAUSE_MS)
    const { result, milliseconds } = await timed(() => ask(client, path, '192.0.2.1'))
    if (result !== 200) throw new Error(`${path} answered ${result}.`)
    return milliseconds
  }
  for (const end = performance.now() + SPELLS.seconds * 1000; performance.now() < end; ) {
    times.search.push(await time(`/api/boards?q=${random.pick(WORDS)}+${random.pick(WORDS)}`))
    if (random.chance(0.2)) times.board.push(await time(`/boards/reef-${random.between(0, 4)}`))
  }
  await client.close()
}

async function ask(client: Client, path: string, address: string): Promise<number> {
  const headers = { 'accept-encoding': 'gzip', 'x-forwarded-for': address }
  const reply = await client.request({ method: 'GET', path, headers })
  await reply.body.arrayBuffer()
  return reply.statusCode
}

/** No address comes twice, so that no cache of whole replies answers. */
async function costlyPaths(server: ServerProcess, random: Random): Promise<() => string> {
  const { models }: { models: { id: string }[] } = await server.json('/api/models?limit=100')
  const model = (): string => random.pick(models).id
  const board = (): string => `reef-${random.between(0, SIZE.boards - 1)}`
  const kinds = [
    () => `/models/${model()}?`,
    () => `/feeds/models/${model()}.atom?`,
    () => `/compare?model=${model()}&model=${model()}&`,
    () => `/consensus?q=reef&maxSize=${random.between(10, 999)}&`,
    () => `/shortlist?q=reef&maxSize=${random.between(10, 999)}&`,
    () => `/boards/${board()}/history?`,
    () => `/boards/${board()}/standings?`,
    () => `/api/boards/${board()}/standings.csv?`,
    () => '/browse?',
    () => '/sources?',
    () => '/docs/api?',
    () => '/api/boards.csv?',
    () => '/api/catalog.jsonl?',
  ]
  let count = 0
  return () => `${random.pick(kinds)()}n=${count++}`
}

/** Boards that all rank the same models, with a file for each month. */
function fictionalBoards(): Record<string, string> {
  const random = new Random(4)
  const tasks = Array.from({ length: SIZE.columns - 1 }, (_, task) => `Task ${task}`)
  const table = (): string => {
    const rows = Array.from({ length: SIZE.models }, (_, model) => [
      `Heron${model}-${(model % 70) + 1}B`,
      ...['accuracy', ...tasks].map(() => (model + random.between(0, 400)) / 10),
    ])
    return [['Model', 'accuracy', ...tasks], ...rows].join('\n')
  }
  const files: Record<string, string> = {}
  for (let board = 0; board < SIZE.boards; board++) {
    files[`reef-${board}/leaderboard.yml`] =
      `title: Reef ${board}\ntags: [leaderboard, "judge:auto"]\nresults:\n  - file: results/\n`
    for (let month = 1; month <= SIZE.months; month++)
      files[`reef-${board}/results/2025-0${month}-01.csv`] = table()
  }
  return files
}
