import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { Worker } from 'node:worker_threads'
import { expect, it, onTestFinished } from 'vitest'
import { logTo } from '../../server/base/log.ts'
import { Guard, type Item, SetAsideError } from '../../server/catalog/safeguards/guard.ts'
import { HeavyItems } from '../../server/jobs/worker/heavy-items.ts'
import { WorkerMonitor } from '../../server/jobs/worker/monitor.ts'
import { watchForStall } from '../../server/jobs/worker/stall.ts'
import { scratchFolder } from '../support/cli.ts'
import { withOpenStore } from '../support/dump.ts'
import { eventually } from '../support/hosts/hub-scene.ts'
import { startServerProcess } from '../support/process.ts'
import { scoresCsv, startBoardSite } from '../support/registering.ts'
import { startTestServer } from '../support/server.ts'

const results = (boardId: string): Item => ({ kind: 'results', key: boardId, name: boardId, boardId })

it('sets aside a file that kills the worker, names it, tells its owner, and goes on', async () => {
  const { options, publish } = await startBoardSite()
  const env = { ...options.env, NODE_OPTIONS: '--max-old-space-size=96' }
  const server = await startServerProcess({ ...options, env })
  onTestFinished(() => void server.child.kill('SIGKILL'))
  const giant = publish('giant', scoresCsv(45_000, 20))
  await server.post('/api/sources', giant)

  await eventually(async () =>
    expect((await server.json('/api/boards/giant/standings')).problems[0].message).toMatch(/set aside/),
  )
  expect(server.output.stderr).toMatch(/Set aside: the results of the board giant, at http/)
  expect(JSON.stringify(await (await server.post('/api/sources', giant)).json())).toMatch(/set aside/)
  expect((await server.post('/api/sources', publish('small'))).status).toBe(201)
  expect((await server.json('/api/boards/small/standings')).tables[0].total).toBe(3)
  expect((await server.json('/healthz')).worker).toEqual({ running: true, deaths: 1 })
  expect(await (await server.get('/metrics')).text()).toMatch(/^boardfinder_items_set_aside 1$/m)
})

it('sets aside a file in which the whole server is killed twice, as a container’s limit would', async () => {
  const { options, publish } = await startBoardSite()
  const data = scratchFolder()
  const start = async () => {
    const server = await startServerProcess({ ...options, data })
    onTestFinished(() => void server.child.kill('SIGKILL'))
    return server
  }
  const killWhenHeavy = async (server) => {
    while (!existsSync(join(data, 'heavy-items.json'))) await sleep(5)
    // A second server on the folder must not take this for a kill.
    expect(new HeavyItems(data).takeDeath()).toBeNull()
    await sleep(20)
    return (await server.close('SIGKILL')).stderr
  }
  const first = await start()
  first.post('/api/sources', publish('giant', scoresCsv(45_000, 20))).catch(() => {})
  await killWhenHeavy(first)
  expect(await killWhenHeavy(await start())).toMatch(/It was working on: the results of the board giant/)

  const third = await start()
  expect(third.output.stderr).toMatch(/Set aside: the results of the board giant/)
  await eventually(async () =>
    expect((await third.json('/api/boards/giant/standings')).problems[0].message).toMatch(/set aside/),
  )
})

it('suspects nothing of a kill if it took little memory, or had ended', async () => {
  const data = scratchFolder()
  let bytes = 0
  const heavy = new HeavyItems(data, () => bytes)
  heavy.itemStarted(1, results('ended'))
  heavy.itemStarted(2, results('heavy'))
  heavy.itemStarted(3, { kind: 'source', key: 'hub', name: 'hub' })
  bytes = 1e9
  heavy.itemStarted(4, results('light'))
  await eventually(async () => expect(existsSync(join(data, 'heavy-items.json'))).toBe(true))
  heavy.itemEnded(1)
  expect(new HeavyItems(data).takeDeath()).toEqual({ culprit: null, suspects: [results('heavy')] })
  expect(new HeavyItems(data).takeDeath()).toBeNull()
  heavy.endAll()
})

it('ends a stuck worker and shows it, unless it is checking the store', () => {
  const monitor = new WorkerMonitor(logTo(() => {}))
  monitor.checksStore(true)
  expect([monitor.stalled('Silent.'), monitor.status().running]).toEqual([false, true])
  monitor.checksStore(false)
  expect([monitor.stalled('Silent.'), monitor.status().running]).toEqual([true, false])
})

it('notices a thread that is stuck, and not one that answers', async () => {
  const code = `const port = require('node:worker_threads').parentPort
    port.on('message', (count) => { while (count > 40); port.postMessage(count) })`
  const thread = new Worker(code, { eval: true })
  onTestFinished(() => void thread.terminate())
  await once(thread, 'online')
  let pings = 0
  const ping = () => {
    thread.postMessage(++pings)
    return once(thread, 'message')
  }
  await new Promise((stalled) => onTestFinished(watchForStall(ping, 900, stalled)))
  expect(pings).toBe(41)
})

it('blames nobody for a death in company, and then the suspect that dies alone', () => {
  const monitor = new WorkerMonitor(logTo(() => {}))
  const [innocent, killer] = [results('innocent'), results('killer')]
  monitor.itemStarted(1, killer)
  monitor.itemStarted(2, innocent)
  expect(monitor.died('Out of memory')).toEqual({ culprit: null, suspects: [killer, innocent] })
  monitor.itemStarted(1, innocent)
  monitor.itemEnded(1)
  monitor.itemStarted(2, killer)
  expect(monitor.died('Out of memory')).toEqual({ culprit: killer, suspects: [] })
})

it('runs a suspect alone, and keeps what is set aside for the next start', async () => {
  await withOpenStore({ BOARDFINDER_DATA: scratchFolder() }, async (store) => {
    const steps: string[] = []
    const guard = new Guard(store, ({ name }) => {
      steps.push(`+${name}`)
      return () => steps.push(`-${name}`)
    })
    guard.suspect(results('b'))
    await Promise.all([...'abc'].map((name) => guard.run(results(name), () => sleep(5))))
    expect(steps.join(' ')).toBe('+a -a +b -b +c -c')
    await guard.setAside(results('b'))
    await expect(new Guard(store).run(results('b'), async () => {}, true)).rejects.toThrow(SetAsideError)
  })
})

it('shows a worker that keeps dying in /healthz and the metrics', async () => {
  const server = await startTestServer()
  onTestFinished(() => server.close())
  const dieOnce = async () => {
    server.services.monitor.died('Out of memory')
    server.services.monitor.restarted()
    return server.json('/healthz')
  }
  expect(await dieOnce()).toMatchObject({ status: 'ok', faults: [] })
  expect(await dieOnce()).toMatchObject({ status: 'degraded', faults: [expect.stringMatching(/2 times/)] })
  expect(await (await server.get('/metrics')).text()).toMatch(/^boardfinder_worker_deaths_total 2$/m)
})

it('finishes a registration that is in progress when the server is stopped', async () => {
  const { site, options, publish } = await startBoardSite()
  const server = await startTestServer(options)
  site.intercept = async () => {
    void server.close()
    await sleep(50)
    return undefined
  }
  const request = {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(publish('late')),
  }
  expect((await fetch(`${server.url}/api/sources`, request)).status).toBe(201)
  await server.close()
  const next = await startTestServer({ data: server.data })
  onTestFinished(() => next.close())
  expect((await next.json('/api/boards/late/standings')).tables[0].total).toBe(3)
})
