import { add, type Bitset, createBitset } from '../bitset.ts'
import { PackedLists } from '../packed-lists.ts'

/** Which boards go by each name. Only 48 bits of a name's hash are kept: 16 pick a list, 32 are in it. */
export class NameIndex {
  private readonly pairs = new PackedLists()

  add(slot: number, names: string[]): void {
    for (const name of names) this.pairs.push(listOf(name), checkOf(name), slot)
  }

  /** Masked slots too, and a slot once for each key that it has. */
  slotsOf(names: string[]): number[] {
    const slots: number[] = []
    const { items } = this.pairs
    for (const name of names) {
      const list = listOf(name)
      const check = checkOf(name)
      for (let at = this.pairs.start(list); at < this.pairs.end(list); at += 2) {
        if (items[at] === check) slots.push(items[at + 1] ?? 0)
      }
    }
    return slots
  }

  withAny(names: string[], slots: number): Bitset {
    const set = createBitset(slots)
    for (const slot of this.slotsOf(names)) add(set, slot)
    return set
  }
}

function listOf(name: string): number {
  return hash(name, 0x9e3779b1) >>> 16
}

function checkOf(name: string): number {
  return hash(name, 0x01000193)
}

function hash(text: string, multiplier: number): number {
  let state = text.length
  for (let at = 0; at < text.length; at++) state = Math.imul(state ^ text.charCodeAt(at), multiplier)
  return state
}
