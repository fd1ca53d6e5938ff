import type { Command } from 'commander'
import type { Finder } from '../search/types.ts'
import type { Db } from '../store/schema.ts'
import { withStore } from './invocation.ts'

/** For a command that picks boards by a search. Matching is always done in process, so it needs no other engine. */
export async function withFinder<T>(
  command: Command,
  work: (db: Db, finder: Finder) => Promise<T>,
): Promise<T> {
  const { createFinder } = await import('../search/finder.ts')
  const { SavedIndex } = await import('../search/saved/saved-index.ts')
  return withStore(command, async ({ store, settings, log }) => {
    const finder = createFinder({}, log)
    try {
      await new SavedIndex(settings.dataFolder, log).load(store.db, finder)
      return await work(store.db, finder)
    } finally {
      await finder.close()
    }
  })
}
