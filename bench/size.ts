// What the built program takes to crawl and to start, at both sizes.
import { startServerProcess } from '../test/support/process.ts'
import { growthRow, type Row, round } from './support/rows.ts'
import { type Cost, deleteSavedIndex, type Site, withServer } from './support/site.ts'
import { latencyOf } from './support/timing.ts'
import type { Workload } from './support/workloads.ts'

export const MOST_MEGABYTES = 400
const READY_SECONDS = 3
const STARTS = 3

export async function sizeRows(small: Site, large: Site): Promise<Row[]> {
  const [smallStart, { seconds, peakMegabytes }] = [await startUp(small), await startUp(large)]
  const size = large.size.toLocaleString('en')
  return [
    growthRow('first crawl, time', small.crawl.seconds, large.crawl.seconds, 's'),
    growthRow('first crawl, memory', small.crawl.peakMegabytes, large.crawl.peakMegabytes, 'MB'),
    growthRow('start-up, time', smallStart.seconds, seconds, 's'),
    growthRow('start-up, memory', smallStart.peakMegabytes, peakMegabytes, 'MB'),
    memoryRow(`Resident at ${size}, once started`, peakMegabytes),
  ]
}

/** From starting the process to its first answer that counts every board. The first start has no saved index. */
export async function readyRows({ name, data, entries }: Workload): Promise<Row[]> {
  deleteSavedIndex(data)
  const times: number[] = []
  for (let count = 0; count <= STARTS; count++) {
    const started = performance.now()
    const server = await startServerProcess({ data })
    const { total } = await server.json('/api/boards?show=all')
    times.push((performance.now() - started) / 1000)
    await server.close()
    if (total !== entries.length) throw new Error('The server was ready before its boards were.')
  }
  const [first = Number.NaN, ...later] = times
  const row = (what: string, seconds: number): Row => ({
    what,
    figure: `${round(seconds)} s`,
    target: { text: `${READY_SECONDS} s`, met: seconds <= READY_SECONDS },
  })
  return [row(`Ready, ${name}`, latencyOf(later).p50), row('… with no saved index', first)]
}

export function memoryRow(what: string, megabytes: number): Row {
  return {
    what,
    figure: `${round(megabytes)} MB`,
    target: { text: `Under ${MOST_MEGABYTES} MB`, met: megabytes < MOST_MEGABYTES },
  }
}

/** The median of a few starts. */
async function startUp(site: Site): Promise<Cost> {
  const starts = []
  for (let count = 0; count < STARTS; count++) {
    const start = await withServer(site, (server) => server.json('/api/boards?show=all'))
    if (start.result.total !== site.size) throw new Error('The server was ready before its boards were.')
    starts.push(start)
  }
  return {
    seconds: latencyOf(starts.map(({ readySeconds }) => readySeconds)).p50,
    peakMegabytes: latencyOf(starts.map(({ peakMegabytes }) => peakMegabytes)).p50,
  }
}
