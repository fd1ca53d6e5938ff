import type { ValueCounts } from '../../../core/search/query/counts.ts'
import { add, type Bitset, countShared, createBitset, unite, withSlot } from './bitset.ts'

interface Value {
  name: string
  number: number
  /** A list while they are few, since open facets have thousands of rare values. */
  slots: number[] | Bitset
}

const MAX_LIST_LENGTH = 512
/** What counting takes for a word of a value's set, where a slot of a value's list takes 1. */
const WORD_COST = 1.3

let keyBuffer = new Float64Array(0)

/** Which boards have each value of one facet. */
export class FacetColumn {
  private readonly byName = new Map<string, Value>()
  private readonly known: Value[] = []
  readonly #newNumber: () => number
  /** The values' names in order, and their numbers beside them. */
  private names: string[] = []
  private numbers: number[] = []
  private listedSlots = 0
  private sets = 0

  /** Columns that share a tally share `newNumber`. */
  constructor(newNumber: () => number = () => this.known.length) {
    this.#newNumber = newNumber
  }

  /** Returns the value's number. */
  add(slot: number, name: string): number {
    const value = this.byName.get(name) ?? this.#create(name)
    if (Array.isArray(value.slots)) this.#list(value, value.slots, slot)
    else value.slots = withSlot(value.slots, slot)
    return value.number
  }

  values(): Iterable<string> {
    return this.byName.keys()
  }

  /** The boards with any of these values, as a new set of this many slots. */
  withAny(names: string[], size: number): Bitset {
    const set = createBitset(size)
    for (const name of names) {
      const slots = this.byName.get(name)?.slots ?? []
      if (!Array.isArray(slots)) unite(set, slots)
      else for (const slot of slots) add(set, slot)
    }
    return set
  }

  /** What `tally` takes, however many boards the set holds. */
  countingCost(boards: Bitset): number {
    return this.listedSlots + this.sets * boards.length * WORD_COST
  }

  /** Writes how many of these boards have each value, at the value's number. */
  tally(boards: Bitset, tally: Int32Array): void {
    for (const { number, slots } of this.known) {
      tally[number] = Array.isArray(slots) ? countListed(boards, slots) : countShared(boards, slots)
    }
  }

  /** The commonest first. Sorts numbers that hold a count and a name's place, which needs no comparing function. */
  countsIn(tally: Int32Array): ValueCounts {
    const size = this.known.length
    if (this.names.length < size) {
      this.known.sort((a, b) => (a.name < b.name ? -1 : 1))
      this.names = this.known.map(({ name }) => name)
      this.numbers = this.known.map(({ number }) => number)
    }
    if (keyBuffer.length < size) keyBuffer = new Float64Array(2 * size)
    let length = 0
    for (let place = 0; place < size; place++) {
      const count = tally[this.numbers[place] ?? 0] ?? 0
      if (count > 0) keyBuffer[length++] = place - count * size
    }
    const keys = keyBuffer.subarray(0, length).sort()
    const counts: ValueCounts = []
    for (let at = 0; at < length; at++) {
      const key = keys[at] ?? 0
      const count = Math.ceil(-key / size)
      counts.push([this.names[key + count * size] ?? '', count])
    }
    return counts
  }

  #list(value: Value, slots: number[], slot: number): void {
    this.listedSlots++
    if (slots.push(slot) <= MAX_LIST_LENGTH) return
    value.slots = slots.reduce(withSlot, createBitset(slot))
    this.listedSlots -= slots.length
    this.sets++
  }

  #create(name: string): Value {
    const value = { name, number: this.#newNumber(), slots: [] }
    this.known.push(value)
    this.byName.set(name, value)
    return value
  }
}

function countListed(boards: Bitset, slots: number[]): number {
  let count = 0
  for (let at = 0; at < slots.length; at++) {
    const slot = slots[at] ?? 0
    count += ((boards[slot >>> 5] ?? 0) >>> slot) & 1
  }
  return count
}
