import { setTimeout as sleep } from 'node:timers/promises'
import { expect, it } from 'vitest'
import { LIMITS } from '../../../core/shared/limits.ts'
import { RateLimitedError, UnavailableError } from '../../../server/base/errors.ts'
import { FairQueue } from '../../../server/base/fair-queue.ts'
import { cachedViews } from '../../../server/jobs/views/cached.ts'
import { shareWorker } from '../../../server/jobs/worker/shared.ts'
import { scratchFolder } from '../../support/cli.ts'
import { withOpenStore } from '../../support/dump.ts'

it('lets a newcomer pass the waiting tasks of a busy client, of which it takes only so many', async () => {
  const queue = new FairQueue({ mostWaiting: 2 })
  const order: string[] = []
  const run = (client: string) => queue.run(client, async () => order.push(await sleep(2, client)))
  const all = [run('busy'), run('busy'), run('busy'), run('new')]
  await expect(run('busy')).rejects.toThrow(UnavailableError)
  await Promise.all(all)
  expect(order).toEqual(['busy', 'new', 'busy', 'busy'])
})

it('refuses a client that has used its time on the worker, also for what it has queued, and nobody else', async () => {
  let busyMs = 0
  const run = async (): Promise<never> => {
    busyMs += LIMITS.workSecondsPerMinute * 600
    return 'done' as never
  }
  const workerOf = shareWorker({ run, busyMs: () => busyMs })
  const paste = (client: string) => workerOf(client).run('inspectRequest', { text: '' }, false)
  const [first, second, third] = [paste('greedy'), paste('greedy'), paste('greedy')]
  await expect(third).rejects.toThrow(RateLimitedError)
  expect(await Promise.all([first, second, paste('other')])).toEqual(['done', 'done', 'done'])
  expect(await workerOf('greedy').run('strikeVotes', 'arena', 'voter', false)).toBe('done')
})

it('answers a board’s page while a costly view runs, and keeps results until the store changes', async () => {
  await withOpenStore({ BOARDFINDER_DATA: scratchFolder() }, async (store) => {
    let calls = 0
    const views = cachedViews(store.db, {
      run: ({ name }) =>
        name === 'viewAgreement' ? sleep(0, { json: `${++calls}` }) : new Promise(() => {}),
      respond: () => new Promise(() => {}),
      stop: async () => {},
    }).of('client')
    void views.run('viewBestKnownNames')
    expect([await views.run('viewAgreement', 'tide'), await views.run('viewAgreement', 'tide')]).toEqual([
      1, 1,
    ])
    await store.write(async () => {})
    expect(await views.run('viewAgreement', 'tide')).toBe(2)
  })
})

it('ends a turn with its own step, so that other requests’ time is not charged to it', async () => {
  await withOpenStore({ BOARDFINDER_DATA: scratchFolder() }, async (store) => {
    const views = cachedViews(store.db, {} as never).of('client')
    const order: string[] = []
    const other = new Promise(setImmediate).then(() => order.push('another request'))
    for (const step of ['first', 'second']) {
      await views.turn()
      order.push(step)
    }
    await other
    expect(order).toEqual(['first', 'second', 'another request'])
  })
})
