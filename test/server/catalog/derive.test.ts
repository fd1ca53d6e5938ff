import { setImmediate as nextTurn } from 'node:timers/promises'
import { expect, it } from 'vitest'
import { applyDecision, removeSource } from '../../../server/admin/apply-decision.ts'
import { findBoard } from '../../../server/catalog/boards.ts'
import { requestCopyDetection } from '../../../server/catalog/derive/copy-detection.ts'
import { eventsOf } from '../../../server/catalog/events.ts'
import { markPending, nextPending } from '../../../server/catalog/pending.ts'
import { currentSeq } from '../../../server/store/store.ts'
import { curated, owned } from '../../support/listing.ts'
import { describeStores } from '../../support/store.ts'
import { openSync } from '../../support/sync.ts'

const space = (name) => `https://huggingface.co/spaces/${name}`
const SITE = 'https://boards.example.org/tide'
const idsOf = async (sync) => (await sync.boards()).map(({ id }) => id)
const healthOf = async (sync) =>
  Object.fromEntries((await sync.boards()).map(({ id, facets }) => [id, facets.health[0] ?? null]))

describeStores('ids', (freshStore) => {
  it('survive a rename, also when a newcomer takes the old name', async () => {
    const sync = await openSync(await freshStore())
    await sync.list('hub', owned(space('tide/speech'), { key: '1' }))
    const renamed = owned(space('reef/speech'), { key: '1', aliases: [space('tide/speech')] })
    await sync.list('hub', renamed)
    expect((await sync.boards()).map(({ id, url }) => [id, url])).toEqual([
      ['tide-speech', space('reef/speech')],
    ])

    await sync.list('hub', renamed, owned(space('tide/speech'), { key: '2' }))
    const [kept, newcomer] = await sync.boards()
    expect([kept.id, kept.url, newcomer.url]).toEqual([
      'tide-speech',
      space('reef/speech'),
      space('tide/speech'),
    ])
  })

  it('lead to the older board after a merge, and come back when the claim is withdrawn', async () => {
    const sync = await openSync(await freshStore())
    await sync.list('web', owned(SITE, { title: 'Tide', sameAs: [space('acme/tide')] }))
    await sync.list('hub', owned(space('acme/tide')))
    expect(await idsOf(sync)).toEqual(['acme-tide', 'tide'])

    await sync.list('hub', owned(space('acme/tide'), { sameAs: [SITE] }))
    expect(await idsOf(sync)).toEqual(['tide'])
    expect((await findBoard(sync.context.store.db, 'acme-tide')).id).toBe('tide')

    await sync.list('hub', owned(space('acme/tide')))
    expect((await sync.boards()).map(({ id, url }) => [id, url])).toEqual([
      ['acme-tide', space('acme/tide')],
      ['tide', SITE],
    ])
  })

  it('are never given twice, whatever the titles', async () => {
    const sync = await openSync(await freshStore())
    const titles = ['Tide', 'Tide', 'tide!', '排行榜', 'x'.repeat(200)]
    await sync.list('catalog', ...titles.map((title, index) => curated(`${SITE}/${index}`, { title })))
    await sync.list('catalog', curated(`${SITE}/new`, { title: 'Tide' }))
    const ids = await idsOf(sync)
    expect(new Set(ids).size).toBe(6)
    for (const id of ids) expect(id).toMatch(/^[a-z0-9-]{1,80}$/)
  })
})

describeStores('a crawl', (freshStore) => {
  const [oak, elm] = ['oak', 'elm'].map((title) => curated(`https://example.org/${title}`, { title }))

  it('drops only its own listings, and a board without any is gone but keeps its page', async () => {
    const sync = await openSync(await freshStore())
    const ash = curated('https://example.org/ash', { title: 'ash' })
    const other = await sync.list('other', elm)
    await sync.list('trees', oak, elm, ash)
    expect(await sync.list('trees', ash)).toMatchObject({ removed: 2, changed: 0 })
    expect(await healthOf(sync)).toEqual({ oak: 'gone', elm: null, ash: null })

    await removeSource(sync.context, other.id)
    await sync.list('trees', oak, ash)
    expect(await healthOf(sync)).toEqual({ oak: null, elm: 'gone', ash: null })
  })

  it('removes nothing when it is cut off or suddenly empty', async () => {
    const sync = await openSync(await freshStore())
    await sync.list('trees', oak, elm)
    await sync.play('trees', [{ type: 'listings', listings: [oak] }])
    const empty = await sync.list('trees')
    expect(empty.problems[0].message).toMatch(/suddenly empty/)
    expect(await healthOf(sync)).toEqual({ oak: null, elm: null })
  })

  it('hides a board that went private or opted out, whoever else lists it', async () => {
    const sync = await openSync(await freshStore())
    await sync.list('catalog', curated(space('acme/shy')))
    await sync.list('hub', owned(space('acme/secret')), owned(space('acme/shy'), { optOut: true }))
    await sync.play('hub', [{ type: 'withdrawn', keys: [space('acme/secret')] }])
    expect(await idsOf(sync)).toEqual([])
    expect(await findBoard(sync.context.store.db, 'acme-secret')).toBeNull()
  })

  it('folds a copy under its original, until its owner describes it', async () => {
    const sync = await openSync(await freshStore())
    const card = { title: 'Tide Speech Leaderboard', description: 'Ranks speech models on radio.', text: '' }
    const original = owned(space('acme/tide-speech-leaderboard'), {
      ...card,
      createdAt: '2024-01-01T00:00:00.000Z',
      likes: 40,
    })
    const copy = owned(space('someone/tide-speech-leaderboard'), {
      ...card,
      createdAt: '2025-01-01T00:00:00.000Z',
      likes: 0,
    })
    await sync.list('hub', copy, original)
    const folding = async () =>
      (await sync.boards()).map(({ copies, folded }) => [copies, folded?.original?.id])
    expect(await folding()).toEqual([
      [1, undefined],
      [0, 'acme-tide-speech-leaderboard'],
    ])

    await sync.list('hub', { ...copy, description: 'Ranks speech models on Frisian podcasts.' }, original)
    expect(await folding()).toEqual([
      [0, undefined],
      [0, undefined],
    ])
  })

  it("knows a copy by the tags on the original's card, whatever a curator adds to them", async () => {
    const sync = await openSync(await freshStore())
    const tags = ['leaderboard', 'tide-gauges', 'radio', 'harbours']
    await sync.list('list', curated(space('acme/tide'), { tags: ['modality:audio', 'judge:auto'] }))
    await sync.list(
      'hub',
      owned(space('acme/tide'), { tags, createdAt: '2024-01-01T00:00:00.000Z', likes: 400 }),
      owned(space('kim/leaderboard'), { tags, createdAt: '2025-01-01T00:00:00.000Z', likes: 0 }),
    )
    expect((await sync.boards()).map(({ folded }) => folded?.original?.id)).toEqual([undefined, 'acme-tide'])
  })

  it('folds no new board under an older Space that was renamed to match it, however well liked', async () => {
    const sync = await openSync(await freshStore())
    const old = { key: 'old', createdAt: '2023-01-01T00:00:00.000Z', likes: 400 }
    const fresh = owned(space('kim/tide-board'), {
      name: 'kim/tide-board',
      createdAt: '2025-01-01T00:00:00.000Z',
      likes: 0,
    })
    await sync.list('hub', owned(space('eve/reef-board'), { ...old, name: 'eve/reef-board' }), fresh)
    const renamed = { ...old, name: 'eve/tide-board', aliases: [space('eve/reef-board')] }
    await sync.list('hub', owned(space('eve/tide-board'), renamed), fresh)
    expect((await sync.boards()).map(({ folded }) => folded)).toEqual([null, null])
  })

  it('folds a silent namesake that was long idle when first seen, and not a new one', async () => {
    const sync = await openSync(await freshStore())
    const made = (name: string, createdAt: string) => owned(space(name), { name, createdAt, likes: 0 })
    await sync.list(
      'hub',
      made('acme/tide-board', '2023-01-01T00:00:00.000Z'),
      made('kim/tide-board', '2024-01-01T00:00:00.000Z'),
      made('lee/tide-board', new Date().toISOString()),
    )
    const folded = (await sync.boards()).filter(({ folded }) => folded).map(({ name }) => name)
    expect(folded).toEqual(['kim/tide-board'])
  })

  it('logs what changed', async () => {
    const sync = await openSync(await freshStore())
    await sync.list('hub', owned(space('acme/tide'), { tags: ['test:public'], health: 'working' }))
    await sync.list('hub', owned(space('acme/tide'), { tags: ['test:private'], health: 'broken', likes: 3 }))
    expect((await eventsOf(sync.context.store.db, 'acme-tide', 10)).map(({ message }) => message)).toEqual([
      'Added test:private (declared). Dropped test:public (declared).',
      'Now broken, was working. As its host reports it.',
      'First listed.',
    ])
  })

  it('is not needed to bring an earlier release’s boards up to new rules', async () => {
    const sync = await openSync(await freshStore())
    await sync.list('trees', oak)
    const [board] = await sync.boards()
    const outdated = { rules: 0, data: JSON.stringify({ ...board, title: 'Outdated' }) }
    await sync.context.store.write(({ tx }) => tx.updateTable('boards').set(outdated).execute())
    await sync.context.deriver.upgrade()
    expect(await sync.boards()).toEqual([board])
  })

  it('folds copies only once an earlier release’s boards are up to new rules', async () => {
    const sync = await openSync(await freshStore())
    const card = { title: 'Tide Leaderboard', description: 'Speech recognition on the radio' }
    const createdAt = '2024-01-01T00:00:00.000Z'
    await sync.list('first', owned(space('acme/tide'), { ...card, createdAt, updatedAt: createdAt }))
    const outdated = { rules: 0, likeness: 'null' }
    await sync.context.store.write(({ tx }) => tx.updateTable('boards').set(outdated).execute())
    await sync.list('later', owned(space('kim/tide'), { ...card, createdAt: '2025-01-01T00:00:00.000Z' }))
    await sync.context.deriver.upgrade()
    expect((await sync.boards()).map(({ id, folded }) => [id, folded?.reason])).toEqual([
      ['acme-tide', undefined],
      ['kim-tide', 'copy'],
    ])
  })
})

describeStores('the queue of addresses', (freshStore) => {
  it('is derived as far as it reached, while readers go on adding to it', async () => {
    const { store, deriver } = (await openSync(await freshStore())).context
    const queued = Array.from({ length: 250 }, (_, at) => `${SITE}/queued-${at}`)
    await store.write((write) => markPending(write, queued))
    let [added, isDone] = [0, false]
    const reader = (async () => {
      for (; !isDone && added < 5000; await nextTurn())
        await store.write((write) => markPending(write, [`${SITE}/later-${added++}`]))
    })()
    await deriver.keepUp()
    isDone = true
    await reader
    expect(added).toBeLessThan(5000)
    expect((await nextPending(store.db, 6000)).filter((address) => queued.includes(address))).toEqual([])
  })
})

describeStores('looking for copies', (freshStore) => {
  it('leaves the thread’s other work a turn for each batch, and serves several callers with one look', async () => {
    const sync = await openSync(await freshStore())
    const { store, deriver } = sync.context
    const card = { description: 'Speech recognition on the radio', createdAt: '2024-01-01T00:00:00.000Z' }
    const spaces = Array.from({ length: 300 }, (_, at) => owned(space(`acme/tide-${at}`), card))
    await sync.list('hub', ...spaces)
    await store.write(requestCopyDetection)
    const seq = await currentSeq(store.db)
    let [turns, isDone] = [0, false]
    const otherWork = (async () => {
      for (; !isDone; turns++) await nextTurn()
    })()
    await Promise.all([deriver.finish(), deriver.finish(), deriver.finish()])
    isDone = true
    await otherWork
    expect(turns).toBeGreaterThanOrEqual(6)
    // A look that changes nothing ends with one write.
    expect(await currentSeq(store.db)).toBe(seq + 1)
  })
})

describeStores('an operator’s decision', (freshStore) => {
  const listing = owned(space('acme/tide'), { tags: ['test:public', 'judge:auto'] })

  it.each([
    ['hide', 'acme-tide'],
    ['remove', space('Acme/Tide')],
    ['block', space('acme')],
  ])('to %s outlasts crawls, until it is undone', async (action, target) => {
    const sync = await openSync(await freshStore())
    const neighbour = owned(space('acme2/tide'))
    await sync.list('hub', listing, neighbour)
    await applyDecision(sync.context, { action, target })
    await sync.list('hub', { ...listing, likes: 9 }, neighbour)
    expect(await idsOf(sync)).toEqual(['acme2-tide'])

    await applyDecision(sync.context, { action: 'undo', target })
    await sync.list('hub', listing, neighbour)
    expect(await healthOf(sync)).toEqual({ 'acme-tide': null, 'acme2-tide': null })
  })

  it('to correct a tag outlasts crawls and a rename, and adds to earlier corrections', async () => {
    const sync = await openSync(await freshStore())
    await sync.list('hub', listing)
    await applyDecision(sync.context, { action: 'correct', target: 'acme-tide', tags: ['test:mixed'] })
    await applyDecision(sync.context, { action: 'correct', target: 'acme-tide', tags: ['judge:unknown'] })
    await sync.list('hub', {
      ...listing,
      url: space('acme/reef'),
      place: space('acme/reef'),
      aliases: [listing.url],
    })
    expect((await sync.boards())[0].tags).toEqual([{ facet: 'test', value: 'mix', origin: 'operator' }])
    await expect(
      applyDecision(sync.context, { action: 'correct', target: 'acme-tide', tags: ['test:privat'] }),
    ).rejects.toThrow(/private/)
  })

  it('to approve a claim lets a board speak for another address', async () => {
    const sync = await openSync(await freshStore())
    await sync.list('hub', { ...listing, url: SITE })
    expect((await sync.boards())[0].url).toBe(listing.place)
    await applyDecision(sync.context, { action: 'approve', target: 'acme-tide' })
    expect((await sync.boards())[0].url).toBe(SITE)
  })
})
