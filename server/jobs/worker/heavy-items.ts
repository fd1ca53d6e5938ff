import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { z } from 'zod'
import { MB } from '../../../core/shared/limits.ts'
import { type Item, idOf } from '../../catalog/safeguards/guard.ts'
import { livesBeside, newHolder } from '../../store/lease.ts'
import type { Death } from './monitor.ts'

const LOOK_EVERY_MS = 50
/** An item is heavy once the process has grown by this much since it began. */
const HEAVY_BYTES = 64 * MB
/** A single kill may have been an operator's, or a power cut. */
const KILLS_TO_BLAME = 2

// Not sources: one runs for hours, in which much else makes the process grow.
const itemSchema = z.object({
  kind: z.enum(['results', 'scores']),
  key: z.string(),
  name: z.string(),
  boardId: z.string().optional(),
})
const fileSchema = z.object({
  holder: z.string(),
  heavy: z.array(z.object({ item: itemSchema, kills: z.number() })),
})

/**
 * A container that runs out of memory kills the whole process, which then cannot say why. So the items that
 * are making it grow are kept in a file while they run, for the next start to find.
 */
export class HeavyItems {
  readonly #path: string
  readonly #residentBytes: () => number
  readonly #running = new Map<number, { item: Item; bytesBefore: number; isHeavy: boolean }>()
  /** By item: how many starts in a row have ended while it was heavy. */
  readonly #kills = new Map<string, number>()
  #timer: NodeJS.Timeout | undefined

  constructor(dataFolder: string, residentBytes: () => number = process.memoryUsage.rss) {
    this.#path = join(dataFolder, 'heavy-items.json')
    this.#residentBytes = residentBytes
  }

  /** What the last process was killed in. Null if it ended with nothing heavy running. */
  takeDeath(): Death | null {
    const left = this.#read()
    if (left.length === 0) return null
    this.#write()
    for (const { item, kills } of left) this.#kills.set(idOf(item), kills + 1)
    const [only] = left
    return left.length === 1 && only && only.kills + 1 >= KILLS_TO_BLAME
      ? { culprit: only.item, suspects: [] }
      : { culprit: null, suspects: left.map(({ item }) => item) }
  }

  itemStarted(number: number, item: Item): void {
    if (!itemSchema.safeParse(item).success) return
    this.#running.set(number, { item, bytesBefore: this.#residentBytes(), isHeavy: false })
    this.#timer ??= setInterval(() => this.#look(), LOOK_EVERY_MS).unref()
  }

  itemEnded(number: number): void {
    const ended = this.#running.get(number)
    this.#running.delete(number)
    if (ended && this.#kills.size > 0) this.#kills.delete(idOf(ended.item))
    if (ended?.isHeavy) this.#write()
  }

  /** For when the thread ends and the process lives on. */
  endAll(): void {
    for (const number of this.#running.keys()) this.itemEnded(number)
  }

  #look(): void {
    const bytes = this.#residentBytes()
    const grown = [...this.#running.values()].filter(
      ({ isHeavy, bytesBefore }) => !isHeavy && bytes - bytesBefore >= HEAVY_BYTES,
    )
    for (const running of grown) running.isHeavy = true
    if (grown.length > 0) this.#write()
    if (this.#running.size > 0) return
    clearInterval(this.#timer)
    this.#timer = undefined
  }

  #read(): z.infer<typeof fileSchema>['heavy'] {
    try {
      const { holder, heavy } = fileSchema.parse(JSON.parse(readFileSync(this.#path, 'utf8')))
      return livesBeside(holder) ? [] : heavy
    } catch {
      // Usually there is none. One that a kill cut short names nothing either.
      return []
    }
  }

  #write(): void {
    const heavy = [...this.#running.values()].flatMap(({ item, isHeavy }) =>
      isHeavy ? { item, kills: this.#kills.get(idOf(item)) ?? 0 } : [],
    )
    try {
      if (heavy.length > 0) writeFileSync(this.#path, JSON.stringify({ holder: newHolder(), heavy }))
      else rmSync(this.#path, { force: true })
    } catch {
      // A disk that is full or read-only must not stop the server.
    }
  }
}
