import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest'
import { writeFiles } from '../../support/cli.ts'
import { startTestServer } from '../../support/server.ts'

const catalog = (...entries) => ({ 'catalog.json': JSON.stringify(entries) })
const tide = { url: 'https://example.org/tide', title: 'Tide', tags: ['test:private', 'modality:audio'] }
const reef = { url: 'https://example.org/reef', title: 'Reef', tags: ['judge:humans'] }

let server
beforeAll(async () => {
  const card = '---\ntitle: Kelp\ntags: [leaderboard, judge:auot]\nresults: missing.csv\n---\n# Kelp\n'
  server = await startTestServer({
    files: { ...catalog(tide, reef), 'kelp/README.md': card, 'broken.yml': 'tags: [' },
  })
})
afterAll(() => server.close())

it('names the store and the engine', async () => {
  expect(await server.json('/healthz')).toMatchObject({ status: 'ok', store: 'sqlite', engine: 'embedded' })
})

it('gives a board with nulls where nothing is known', async () => {
  expect(await server.json('/api/boards/tide')).toMatchObject({
    addresses: [tide.url],
    sources: [{ origin: 'curated', url: null }],
    likes: null,
    updatedAt: null,
    checkedAt: null,
    folded: null,
  })
})

it('answers mistakes with problem details', async () => {
  for (const [path, status, detail] of [
    ['/api/boards?judge=humens', 400, /humans/],
    ['/api/boards/nothing', 404, /no board/],
    ['/api/boards/%00', 404, /no board/],
    ['/api/nothing', 404, /nothing/],
  ]) {
    const reply = await server.get(path)
    expect([reply.status, reply.headers.get('content-type')]).toEqual([status, 'application/problem+json'])
    expect((await reply.json()).detail).toMatch(detail)
  }
})

it('never serves a local path', async () => {
  for (const path of [
    '/api/boards?show=all',
    '/api/boards/kelp',
    '/api/boards/kelp/standings',
    '/api/sources',
    '/api/catalog.jsonl',
    '/sources',
    '/boards/kelp',
  ]) {
    const reply = await server.get(path)
    expect([path, reply.status]).toEqual([path, 200])
    expect(await reply.text()).not.toContain(server.folder)
  }
})

it('describes every value of the closed facets', async () => {
  const closed = (await server.json('/api/vocabulary')).facets.filter((facet) => facet.closed)
  expect(closed.find(({ name }) => name === 'judge').values.map(({ value }) => value)).toEqual([
    'auto',
    'model',
    'humans',
    'vibe_check',
  ])
  expect(closed.flatMap(({ values }) => values).filter(({ meaning }) => !meaning)).toEqual([])
})

it('draws a badge', async () => {
  const reply = await server.get('/boards/tide/badge.svg')
  expect(reply.headers.get('content-type')).toContain('image/svg+xml')
  expect(await reply.text()).toContain('private test set')
})

it('picks up a crawl from the command line, and redirects an id that was merged away', async () => {
  writeFiles(server.folder, catalog({ ...tide, same_as: [reef.url] }))
  expect((await server.cli('crawl')).code).toBe(0)
  await expect
    .poll(async () => (await server.json('/api/boards?host=web&show=all')).total, { timeout: 20_000 })
    .toBe(1)
  const [{ id }] = (await server.json('/api/boards?host=web')).boards
  const reply = await server.get(`/api/boards/${id === 'tide' ? 'reef' : 'tide'}`)
  expect([reply.status, reply.headers.get('location')]).toEqual([308, `/api/boards/${id}`])
})

it('shows each search its own cards, and a change at once, though both are kept between requests', async () => {
  const cove = { url: 'https://example.org/cove', title: 'Cove', tags: ['modality:text', 'modality:audio'] }
  const own = await startTestServer({ files: catalog(cove) })
  onTestFinished(() => own.close())
  const page = async (path: string) => (await own.get(path)).text()
  const card = async (query: string) =>
    /<article class="board-card.*<\/article>/s.exec(await page(`/?${query}`))[0]
  const plain = await card('')
  expect(plain).toMatch(/>Text<.*>Audio</s)
  expect(await card('modality=audio')).toMatch(/>Audio<.*>Text</s)
  expect(await card('q=cove+video')).toMatch(/Does not match “video”/)
  expect(await card('')).toBe(plain)
  expect(await page('/boards/cove')).toMatch(/<h1[^>]*>Cove</)

  writeFiles(own.folder, catalog({ ...cove, title: 'Inlet' }))
  expect((await own.cli('crawl')).code).toBe(0)
  expect(await page('/boards/cove')).toMatch(/<h1[^>]*>Inlet</)
  await own.services.indexUpdater.catchUp()
  expect(await card('')).toMatch(/>Inlet</)
})
