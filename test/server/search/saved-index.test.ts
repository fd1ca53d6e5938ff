import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, expect, it, onTestFinished, vi } from 'vitest'
import { variedQueries } from '../../../bench/support/queries.ts'
import { storeEntries, zipfEntries } from '../../../bench/support/zipf.ts'
import { allEntries } from '../../../server/catalog/boards.ts'
import { createFinder } from '../../../server/search/finder.ts'
import { SavedIndex } from '../../../server/search/saved/saved-index.ts'
import { openStore } from '../../../server/store/store.ts'
import { scratchFolder } from '../../support/cli.ts'
import { eventually } from '../../support/hosts/hub-scene.ts'
import { startTestServer } from '../../support/server.ts'

const entries = zipfEntries(2000)
const queries = variedQueries(entries, 150).map(({ query }, at) => ({ ...query, declaredOnly: at % 7 === 0 }))
const original = scratchFolder()

beforeAll(async () => {
  await storeEntries(original, entries)
  await (await startTestServer({ data: original })).close()
})

async function copyOfStore() {
  const data = scratchFolder()
  cpSync(original, data, { recursive: true })
  const store = await openStore({ dataFolder: data })
  onTestFinished(() => store.close())
  const warnings: string[] = []
  const load = async () => {
    const finder = createFinder({})
    const saved = new SavedIndex(data, { warn: (message) => warnings.push(message) })
    return { finder, saved, isBuiltAnew: !(await saved.load(store.db, finder)) }
  }
  const expectAnswersOfStore = async (finder, asked = queries) => {
    const fresh = createFinder({})
    await fresh.load(allEntries(store.db))
    for (const query of asked)
      expect(String(await finder.searchJson(query))).toBe(String(await fresh.searchJson(query)))
  }
  return { data, file: join(data, 'search-index'), db: store.db, warnings, load, expectAnswersOfStore }
}

it('answers from the index that a server left as from a new one, whatever became of the store', async () => {
  const { data, db, load, warnings, expectAnswersOfStore } = await copyOfStore()
  const [retitled, hidden, deleted, copied] = entries.map(({ summary }) => summary)
  // No sequence number moves, as when a backup is restored and takes another course.
  const board = (id: string) => db.updateTable('boards').where('id', '=', id)
  await board(retitled.id)
    .set({ data: JSON.stringify({ ...retitled, title: 'Quayside' }) })
    .execute()
  await board(hidden.id).set({ hidden: 'operator' }).execute()
  await board(copied.id).set({ copies: 3 }).execute()
  await db.deleteFrom('boards').where('id', '=', deleted.id).execute()
  await storeEntries(data, [{ ...entries[9], summary: { ...entries[9].summary, id: 'newcomer', url: null } }])

  const { finder, isBuiltAnew } = await load()
  expect({ isBuiltAnew, warnings }).toEqual({ isBuiltAnew: false, warnings: [] })
  expect(finder.status().boards).toBe(1999)
  const texts = ['quaysid', retitled.title, hidden.name, deleted.name, copied.name, entries[9].summary.title]
  await expectAnswersOfStore(finder, [
    ...queries,
    ...texts.map((text) => ({ ...queries[0], filters: [], text })),
  ])
})

it('is saved by a running server that had to build it', async () => {
  const { data, file } = await copyOfStore()
  rmSync(file)
  const server = await startTestServer({ data })
  onTestFinished(() => server.close())
  await eventually(async () => expect(existsSync(file)).toBe(true))
})

it('follows a store that is turned back under a running server', async () => {
  const { data, db } = await copyOfStore()
  const server = await startTestServer({ data })
  onTestFinished(() => server.close())
  const { id } = entries[0].summary
  await db.updateTable('boards').set({ copies: 7 }).where('id', '=', id).execute()
  await db.updateTable('sequence').set({ value: 0 }).execute()
  await server.services.indexUpdater.catchUp()
  expect(server.services.finder.summary(id)?.copies).toBe(7)
})

it('does not vouch for a write that the index had not seen when it was saved', async () => {
  const { db, load } = await copyOfStore()
  const { finder, saved } = await load()
  const [{ summary }, other] = entries
  await finder.update([other], [])
  await db.updateTable('boards').set({ copies: 7, seq: 1000 }).where('id', '=', summary.id).execute()
  await saved.save(db, finder.index(), 1000)
  expect((await load()).finder.summary(summary.id)?.copies).toBe(7)
})

it.each([
  ['cut short', (bytes) => bytes.subarray(0, bytes.length >> 1)],
  ['empty', () => ''],
  [
    'changed in one byte',
    (bytes) => bytes.fill(bytes.at(-5000) ^ 1, bytes.length - 5000, bytes.length - 4999),
  ],
  ['another kind of file', () => 'Some words that are no index.'],
])('builds anew, and says so, where the file is %s', async (_, damage) => {
  const { file, load, warnings } = await copyOfStore()
  writeFileSync(file, damage(readFileSync(file)))
  const { finder, isBuiltAnew } = await load()
  expect([isBuiltAnew, finder.status().boards]).toEqual([true, 2000])
  expect(warnings).toEqual([expect.stringMatching(/cannot be read, so it is built anew/)])
})

it('builds anew in another month, when prominence has moved', async () => {
  const { load, warnings } = await copyOfStore()
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 40 * 86_400_000 })
  onTestFinished(() => void vi.useRealTimers())
  expect([(await load()).isBuiltAnew, warnings]).toEqual([true, []])
})

it('writes nothing while nothing changes, and keeps the old file if it cannot write', async () => {
  const { db, file, load, warnings } = await copyOfStore()
  const { finder, saved } = await load()
  const { ino } = statSync(file)
  await saved.save(db, finder.index(), Infinity)
  await finder.update([entries[0]], [])
  mkdirSync(`${file}.part`)
  await saved.save(db, finder.index(), Infinity)
  expect(warnings).toEqual([expect.stringMatching(/could not be saved/)])
  expect(existsSync(file) && statSync(file).ino).toBe(ino)
})
