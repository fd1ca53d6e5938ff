import { type Log, messageOf } from '../base/log.ts'
import { allEntries, type Cursor, changesAfter } from '../catalog/boards.ts'
import { currentSeq, type Store } from '../store/store.ts'
import type { SavedIndex } from './saved/saved-index.ts'
import type { Finder } from './types.ts'

const POLL_MS = 300

/** Keeps the search index in step with the store, whichever process writes to it. */
export class IndexUpdater {
  readonly #store: Store
  readonly #finder: Finder
  readonly #saved: SavedIndex
  readonly #log: Log
  #cursor: Cursor = { seq: 0, id: '' }
  #lastUpdate: Promise<void> = Promise.resolve()
  #timer: NodeJS.Timeout | undefined
  #highestSeq = 0
  #isUnsaved = false
  #failing = false
  #stopped = false

  constructor(store: Store, finder: Finder, saved: SavedIndex, log: Log) {
    this.#saved = saved
    this.#store = store
    this.#finder = finder
    this.#log = log
  }

  /** Loads every board, and from then on polls for changes. */
  async start(): Promise<void> {
    // Taken first: whatever is written during the load is then read again, never missed.
    this.#highestSeq = await currentSeq(this.#store.db)
    this.#cursor = { seq: this.#highestSeq + 1, id: '' }
    this.#isUnsaved = !(await this.#saved.load(this.#store.db, this.#finder))
    this.#poll()
  }

  /** Resolves once everything written so far can be searched. */
  catchUp(): Promise<void> {
    this.#lastUpdate = this.#lastUpdate.then(() => this.#applyChanges())
    return this.#lastUpdate
  }

  /** Saves the index for the next start. */
  async stop(): Promise<void> {
    this.#stopped = true
    clearTimeout(this.#timer)
    await this.#lastUpdate
    await this.#save()
  }

  #save(): Promise<void> {
    return this.#saved.save(this.#store.db, this.#finder.index(), this.#cursor.seq)
  }

  #poll(): void {
    if (this.#stopped) return
    this.#timer = setTimeout(() => {
      // An index that had to be built is saved at once, as the server may never be stopped in good order.
      if (this.#isUnsaved) this.#lastUpdate = this.#lastUpdate.then(() => this.#save())
      this.#isUnsaved = false
      void this.catchUp().then(() => this.#poll())
    }, POLL_MS)
  }

  /** A store that was restored, or failed over to a replica that lagged, has lost writes which the index holds. */
  async #reloadIfTurnedBack(): Promise<void> {
    const seq = await currentSeq(this.#store.db)
    if (seq < this.#highestSeq) {
      await this.#finder.load(allEntries(this.#store.db))
      this.#cursor = { seq: seq + 1, id: '' }
    }
    this.#highestSeq = seq
  }

  async #applyChanges(): Promise<void> {
    try {
      await this.#reloadIfTurnedBack()
      while (!this.#stopped) {
        const changes = await changesAfter(this.#store.db, this.#cursor)
        if (!changes) break
        await this.#finder.update(changes.changed, changes.removedIds)
        this.#cursor = changes.cursor
        await new Promise(setImmediate)
      }
      this.#failing = false
    } catch (error) {
      if (!this.#failing)
        this.#log.warn(`The store cannot be read, so searches show what was last seen. ${messageOf(error)}`)
      this.#failing = true
    }
  }
}
