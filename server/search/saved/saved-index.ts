import { existsSync, mkdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { type Log, messageOf } from '../../base/log.ts'
import { packagePath } from '../../base/paths.ts'
import { allEntries, entriesOf, entryDigests } from '../../catalog/boards.ts'
import { batchesOf } from '../../store/batches.ts'
import type { Db } from '../../store/schema.ts'
import type { BoardIndex } from '../embedded/board-index.ts'
import type { Finder } from '../types.ts'
import { readIndexFile, writeIndexFile } from './index-file.ts'

/** A smaller index is built about as quickly as it is read. */
const FEWEST_BOARDS = 2000
/** With more than this share of its boards changed, building anew is quicker. */
const MOST_CHANGED = 0.3

/**
 * The index as a server left it, so that the next start need not build it. The store stays the only truth:
 * every board is compared with its row, so the file may be old, or another store's.
 */
export class SavedIndex {
  readonly #path: string
  readonly #log: Pick<Log, 'warn'>
  // Taken at the start: the files may be upgraded under a running server. Prominence moves with the month.
  readonly #stamp = [buildId(), process.version, new Date().toISOString().slice(0, 7)].join()
  /** The index that the file holds, and its version then. */
  readonly #inFile = new WeakMap<BoardIndex, number>()

  constructor(dataFolder: string, log: Pick<Log, 'warn'>) {
    this.#path = join(dataFolder, 'search-index')
    this.#log = log
  }

  /** Gives the finder every board: from the file where that is quicker, and says so, or else from the store. */
  async load(db: Db, finder: Finder): Promise<boolean> {
    const index = await this.#restore(db)
    await (index ? finder.adopt(index) : finder.load(allEntries(db)))
    return index !== null
  }

  /** Brought up to date with the store. */
  async #restore(db: Db): Promise<BoardIndex | null> {
    const saved = this.#read()
    if (!saved) return null
    const { index, digests } = saved
    const stored = await entryDigests(db)
    const changed = [...stored.keys()].filter((id) => stored.get(id) !== digests.get(id))
    if (changed.length > MOST_CHANGED * stored.size) return null
    this.#inFile.set(index, index.version)
    for (const board of index.boards) if (board && !stored.has(board.id)) index.remove(board.id)
    for (const ids of batchesOf(changed)) {
      const entries = new Map((await entriesOf(db, ids)).map((entry) => [entry.summary.id, entry]))
      for (const id of ids) {
        const entry = entries.get(id)
        if (entry) index.put(entry)
        else index.remove(id)
      }
    }
    return index
  }

  /** The index must hold every write whose sequence number is below `beforeSeq`. */
  async save(db: Db, index: BoardIndex, beforeSeq: number): Promise<void> {
    if (index.size < FEWEST_BOARDS || this.#inFile.get(index) === index.version) return
    try {
      const digests = await entryDigests(db, beforeSeq)
      mkdirSync(dirname(this.#path), { recursive: true })
      writeIndexFile(this.#path, this.#stamp, { index, digests })
      this.#inFile.set(index, index.version)
    } catch (error) {
      this.#log.warn(
        `The search index could not be saved, so the next start may be slower. ${messageOf(error)}`,
      )
    }
  }

  #read(): ReturnType<typeof readIndexFile> {
    try {
      return existsSync(this.#path) ? readIndexFile(this.#path, this.#stamp) : null
    } catch (error) {
      this.#log.warn(`The saved search index cannot be read, so it is built anew. ${messageOf(error)}`)
      return null
    }
  }
}

/** Any change to the code may change what is indexed. A build that does not say which it is matches no other. */
function buildId(): string {
  const file = packagePath('dist', '.built')
  return existsSync(file) ? readFileSync(file, 'utf8') : crypto.randomUUID()
}
