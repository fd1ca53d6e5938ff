import { stemOf } from '../../../../core/search/query/words.ts'
import { withCapacity } from '../bitset.ts'
import { PackedLists } from '../packed-lists.ts'
import { TermTable } from './term-table.ts'

/** Terms are grouped by this many first characters; as many more are kept beside each, as a number. */
const START = 3
const NEXT = 4
/** The characters that fit in that number. Any other is kept as the next after these. */
const PACKED_WHOLE = /^[ -~]*$/
const OTHER_CHARACTER = 0x7f
const SHORTEST_STEM = 3
const LONGEST_ENDING = 7

/** Numbers the terms, and finds them by their beginning or by a near spelling. */
export class Dictionary {
  private readonly table = new TermTable()
  readonly #terms = this.table.terms
  /** By id: twice the term's length, until an odd hash of its stem is needed. Reading the term is slower. */
  private stems: Int32Array = new Int32Array(0)
  /** The groups that each beginning, of up to `START` characters, covers. */
  private readonly groups = new Map<string, number[]>()
  private readonly groupOfStart = new Map<string, number>()
  /** By group: pairs of a term's next characters and its id. */
  private readonly byStart = new PackedLists()
  /** By length: pairs of a term's letters, as a mask, and its id. */
  private readonly byLength = new PackedLists()
  /** One search asks for the same completions several times. */
  #completed: { prefix: string; ids: readonly number[] } | undefined

  idOf(term: string): number | undefined {
    return this.table.idOf(term)
  }

  termOf(id: number): string {
    return this.#terms[id] ?? ''
  }

  intern(term: string): number {
    const known = this.#terms.length
    const id = this.table.add(term)
    if (id < known) return id
    this.#completed = undefined
    this.stems = withCapacity(this.stems, id + 1)
    this.stems[id] = 2 * term.length
    this.byStart.push(this.#groupOf(term.slice(0, START)), nextCharacters(term), id)
    this.byLength.push(term.length, letterMask(term), id)
    return id
  }

  /** The terms that begin with this, itself included. */
  completions(prefix: string): readonly number[] {
    if (this.#completed?.prefix === prefix) return this.#completed.ids
    const next = nextCharacters(prefix)
    const known = Math.min(Math.max(prefix.length - START, 0), NEXT)
    const mask = known === NEXT ? -1 : (1 << (8 * known)) - 1
    const isSettled = prefix.length <= START + NEXT && PACKED_WHOLE.test(prefix.slice(START))
    const ids: number[] = []
    for (const group of this.groups.get(prefix.slice(0, START)) ?? []) {
      const { items } = this.byStart
      for (let at = this.byStart.start(group), end = this.byStart.end(group); at < end; at += 2) {
        if (((items[at] ?? 0) & mask) !== next) continue
        const id = items[at + 1] ?? 0
        if (isSettled || this.#terms[id]?.startsWith(prefix)) ids.push(id)
      }
    }
    this.#completed = { prefix, ids }
    return ids
  }

  /** The forms of this word, itself included. */
  inflections(term: string): number[] {
    const stem = stemOf(term)
    if (stem.length < SHORTEST_STEM) return []
    // A stem's last letter may be in none of its forms: "write" for "writing", "stori" for "story".
    const start = stem.length > SHORTEST_STEM ? stem.replace(/[ei]$/, '') : stem
    const stems = this.stems
    const wanted = this.table.hashOf(stem) | 1
    return this.completions(start).filter((id) => {
      const known = stems[id] ?? 0
      if (known & 1 ? known !== wanted : known > 2 * (stem.length + LONGEST_ENDING)) return false
      const other = this.termOf(id)
      if (other.length > stem.length + LONGEST_ENDING) return false
      const own = stemOf(other)
      stems[id] = this.table.hashOf(own) | 1
      return own === stem
    })
  }

  /** The terms that are at most this many edits away. */
  near(term: string, edits: 1 | 2): number[] {
    const mask = letterMask(term)
    const { items } = this.byLength
    const ids: number[] = []
    for (let length = term.length - edits; length <= term.length + edits; length++) {
      for (let at = this.byLength.start(length), end = this.byLength.end(length); at < end; at += 2) {
        // An edit brings at most one letter and takes at most one, which rules nearly every term out.
        const other = items[at] ?? 0
        if (hasMoreBits(other & ~mask, edits) || hasMoreBits(mask & ~other, edits)) continue
        const id = items[at + 1] ?? 0
        if (isWithinEdits(term, 0, this.#terms[id] ?? '', 0, edits)) ids.push(id)
      }
    }
    return ids
  }

  #groupOf(start: string): number {
    const known = this.groupOfStart.get(start)
    if (known !== undefined) return known
    const group = this.groupOfStart.size
    this.groupOfStart.set(start, group)
    for (let length = 1; length <= start.length; length++) {
      const groups = this.groups.get(start.slice(0, length))
      if (groups) groups.push(group)
      else this.groups.set(start.slice(0, length), [group])
    }
    return group
  }
}

function nextCharacters(term: string): number {
  let packed = 0
  for (let at = START; at < Math.min(term.length, START + NEXT); at++) {
    packed |= Math.min(term.charCodeAt(at), OTHER_CHARACTER) << (8 * (at - START))
  }
  return packed
}

/** Clearing the lowest bit once or twice is cheaper than counting them all. */
function hasMoreBits(word: number, than: 1 | 2): boolean {
  const rest = word & (word - 1)
  return (than === 1 ? rest : rest & (rest - 1)) !== 0
}

function letterMask(term: string): number {
  let mask = 0
  for (let at = 0; at < term.length; at++) mask |= 1 << (term.charCodeAt(at) % 30)
  return mask
}

/** Whether the rest of `a` is this few edits from the rest of `b`. Two swapped letters are one edit. */
function isWithinEdits(a: string, fromA: number, b: string, fromB: number, edits: number): boolean {
  let i = fromA
  let j = fromB
  while (i < a.length && j < b.length && a.charCodeAt(i) === b.charCodeAt(j)) {
    i++
    j++
  }
  if (i === a.length || j === b.length) return a.length - i + (b.length - j) <= edits
  if (edits === 0) return false
  return (
    isWithinEdits(a, i + 1, b, j + 1, edits - 1) ||
    isWithinEdits(a, i + 1, b, j, edits - 1) ||
    isWithinEdits(a, i, b, j + 1, edits - 1) ||
    (a[i] === b[j + 1] && a[i + 1] === b[j] && isWithinEdits(a, i + 2, b, j + 2, edits - 1))
  )
}
