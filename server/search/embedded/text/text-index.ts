import type { IndexEntry } from '../../../../core/boards/board.ts'
import { TEXT_FIELDS, type TextField, textFieldsOf } from '../../../../core/search/ranking/fields.ts'
import { add, type Bitset, createBitset, unite, withCapacity, withSlot } from '../bitset.ts'
import { PackedLists } from '../packed-lists.ts'
import { Dictionary } from './dictionary.ts'

/** How much a word counts in each field, when the field is of its usual length. */
const FIELDS: Record<TextField, { weight: number; usualLength: number }> = {
  title: { weight: 3, usualLength: 6 },
  aliases: { weight: 2, usualLength: 12 },
  name: { weight: 1, usualLength: 8 },
  labels: { weight: 0.5, usualLength: 6 },
  description: { weight: 1, usualLength: 20 },
  keywords: { weight: 0.3, usualLength: 20 },
}
// BM25's k1 and b.
const SATURATION = 2
const LENGTH_PENALTY = 0.5

/** A posting is a slot shifted by this many bits, beside the term's weight on that board. */
const WEIGHT_BITS = 8
export const FULL_WEIGHT = (1 << WEIGHT_BITS) - 1
/** From this many postings, a term also has a set of its boards, which is quicker to collect. */
const COMMON = 1024

/** Which boards have each term, and how prominently (the root of BM25F, worked out when a board is added). */
export class TextIndex {
  readonly dictionary = new Dictionary()
  private readonly postings = new PackedLists()
  private readonly commonSets = new Map<number, Bitset>()
  /** By term id: how many of its postings are masked. */
  private masked: Int32Array = new Int32Array(0)
  /** By term id, while a board is read: a bit for each field that has the term. */
  #seenIn: Int32Array = new Int32Array(0)

  add(slot: number, entry: IndexEntry): void {
    this.#eachTerm(entry, (id, frequency) => {
      const weight = Math.ceil(FULL_WEIGHT * Math.sqrt(frequency / (frequency + SATURATION)))
      this.postings.push(id, (slot << WEIGHT_BITS) | weight)
      if (this.postings.end(id) - this.postings.start(id) < COMMON) return
      const known = this.commonSets.get(id)
      const set = known ? withSlot(known, slot) : this.#collectPostings(id, createBitset(slot + 1))
      if (set !== known) this.commonSets.set(id, set)
    })
  }

  /** Its postings stay, masked, but its terms count less: results must not depend on past changes. */
  forget(entry: IndexEntry): void {
    this.#eachTerm(entry, (id) => {
      this.masked = withCapacity(this.masked, id + 1)
      this.masked[id] = (this.masked[id] ?? 0) + 1
    })
  }

  /** Adds the boards that have any of these terms. */
  collect(ids: number[], boards: Bitset): void {
    for (const id of ids) {
      const set = this.postings.end(id) - this.postings.start(id) >= COMMON && this.commonSets.get(id)
      if (set) unite(boards, set)
      else this.#collectPostings(id, boards)
    }
  }

  /** Raises each slot's best weight to that of these terms on its board. */
  weigh(ids: number[], closeness: number, best: Uint8Array): void {
    if (ids.length === 0) return
    for (let weight = 0; weight <= FULL_WEIGHT; weight++)
      scaled[weight] = Math.min(weight * closeness, FULL_WEIGHT)
    const postings = this.postings
    for (const id of ids) raise(best, postings.items, postings.start(id), postings.end(id))
  }

  boardCount(id: number): number {
    return this.postings.end(id) - this.postings.start(id) - (this.masked[id] ?? 0)
  }

  #collectPostings(id: number, boards: Bitset): Bitset {
    const { items } = this.postings
    for (let at = this.postings.start(id), end = this.postings.end(id); at < end; at++) {
      add(boards, (items[at] ?? 0) >>> WEIGHT_BITS)
    }
    return boards
  }

  /** A term counts once in a field, so that repeating it gains an owner nothing. */
  #eachTerm(entry: IndexEntry, visit: (id: number, frequency: number) => void): void {
    const fields = textFieldsOf(entry)
    const ids: number[] = []
    const frequencies = TEXT_FIELDS.map((field, bit) => {
      let length = 0
      for (const term of fields[field]) {
        const id = this.dictionary.intern(term)
        if (id >= this.#seenIn.length) this.#seenIn = withCapacity(this.#seenIn, id + 1)
        const seenIn = this.#seenIn[id] ?? 0
        if (seenIn === 0) ids.push(id)
        if (seenIn >> bit === 0) length++
        this.#seenIn[id] = seenIn | (1 << bit)
      }
      const { weight, usualLength } = FIELDS[field]
      return weight / (1 - LENGTH_PENALTY + (LENGTH_PENALTY * length) / usualLength)
    })
    for (const id of ids) {
      const seenIn = this.#seenIn[id] ?? 0
      this.#seenIn[id] = 0
      let frequency = 0
      for (let bit = 0; bit < frequencies.length; bit++)
        frequency += ((seenIn >> bit) & 1) * (frequencies[bit] ?? 0)
      visit(id, frequency)
    }
  }
}

/** Each weight times the closeness of the terms being weighed. */
const scaled = new Uint8Array(FULL_WEIGHT + 1)

function raise(best: Uint8Array, postings: Int32Array, start: number, end: number): void {
  for (let at = start; at < end; at++) {
    const posting = postings[at] ?? 0
    const weight = scaled[posting & FULL_WEIGHT] ?? 0
    if (weight > (best[posting >>> WEIGHT_BITS] ?? 0)) best[posting >>> WEIGHT_BITS] = weight
  }
}
