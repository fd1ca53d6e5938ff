import type { BoardSummary, IndexEntry } from '../../../core/boards/board.ts'
import { countedValues, declaredTags, keysOf, valuesAmong } from '../../../core/search/ranking/fields.ts'
import { prominenceOf } from '../../../core/search/ranking/prominence.ts'
import { isLive, nameOrderOf, recencyOf } from '../../../core/search/ranking/sort-keys.ts'
import { NICHE_FACETS, nicheTrait, traitsOf } from '../../../core/search/ranking/traits.ts'
import { type FacetName, isTagFacet } from '../../../core/vocabulary/names.ts'
import { type Bitset, createBitset, remove, withSlot } from './bitset.ts'
import { FacetColumn } from './facet-column.ts'
import { FacetTable } from './facet-table.ts'
import { type Place, Shelves } from './shelves.ts'
import { NameIndex } from './text/name-index.ts'
import { TextIndex } from './text/text-index.ts'

const NICHE_TRAITS = NICHE_FACETS.map(nicheTrait)

/** What is kept of a board. */
export interface StoredBoard {
  id: string
  slot: number
  /** The index's version when it was stored, which no other board of that index has. */
  version: number
  /** Its summary and then the rest of its entry, as JSON: small, off the heap, and what answers need. */
  json: Place
  summaryBytes: number
  hasTaggedTables: boolean
  nameOrder: string
}

/**
 * Boards in numbered slots. One whose words or values change takes a new slot, and its old one is masked.
 * Here and in its parts, state is `private` rather than `#`, so that the index can be saved.
 */
export class BoardIndex {
  readonly text = new TextIndex()
  readonly names = new NameIndex()
  readonly traits = new FacetColumn()
  /** Counts the writes, so that what was worked out from the index can tell when it is stale. */
  version = 0
  /** By slot. */
  readonly boards: (StoredBoard | undefined)[] = []
  readonly prominence: number[] = []
  /** A bit for each of `NICHE_FACETS`, then for not being live, and for being folded. */
  readonly drawbacks: number[] = []
  readonly recency: number[] = []
  readonly listedAt: number[] = []
  present: Bitset = createBitset(0)
  live: Bitset = createBitset(0)
  unfolded: Bitset = createBitset(0)
  foldedAsGone: Bitset = createBitset(0)
  private readonly shelves = new Shelves()
  private readonly slotsById = new Map<string, number>()
  private readonly allFacets = new FacetTable()
  private readonly declaredFacets = new FacetTable()

  get size(): number {
    return this.slotsById.size
  }

  get slots(): number {
    return this.boards.length
  }

  /** `sameJson` is this very entry's in an index that is being rebuilt, which then needs no second copy. */
  put(entry: IndexEntry, sameJson?: Place): void {
    const { summary } = entry
    this.version++
    const known = this.slotsById.get(summary.id)
    const before = known === undefined ? undefined : this.boards[known]
    const traits = traitsOf(summary)
    // Most changes are of likes and dates alone.
    if (known !== undefined && before && searchedPartOf(entryOf(before)) === searchedPartOf(entry)) {
      this.shelves.remove(before.json)
      this.#store(known, entry, traits)
      return
    }
    if (before) this.remove(summary.id)
    const slot = this.slots
    this.slotsById.set(summary.id, slot)
    this.#store(slot, entry, traits, sameJson)
    this.present = withSlot(this.present, slot)
    this.allFacets.add(slot, (facet) => countedValues(summary, facet, false))
    const declared = declaredTags(summary)
    this.declaredFacets.add(slot, (facet) =>
      isTagFacet(facet) ? valuesAmong(declared, facet) : countedValues(summary, facet, false),
    )
    this.text.add(slot, entry)
    this.names.add(slot, keysOf(entry))
    for (const trait of traits) this.traits.add(slot, trait)
  }

  remove(id: string): void {
    const slot = this.slotsById.get(id)
    const board = this.get(id)
    if (slot === undefined || !board) return
    this.version++
    this.text.forget(entryOf(board))
    this.shelves.remove(board.json)
    this.slotsById.delete(id)
    this.boards[slot] = undefined
    remove(this.present, slot)
  }

  get(id: string): StoredBoard | undefined {
    return this.boards[this.slotsById.get(id) ?? -1]
  }

  column(facet: FacetName, declaredOnly: boolean): FacetColumn {
    return this.facets(declaredOnly).columns[facet]
  }

  facets(declaredOnly: boolean): FacetTable {
    return declaredOnly ? this.declaredFacets : this.allFacets
  }

  /** Every entry, including those added while iterating. */
  *entries(): Iterable<IndexEntry> {
    for (const board of this.boards) if (board) yield entryOf(board)
  }

  /** Writes the fields that are stored by slot, which can change without taking a new slot. */
  #store(
    slot: number,
    { summary, keywords, modelKeys, tables }: IndexEntry,
    traits: string[],
    sameJson?: Place,
  ): void {
    const summaryJson = JSON.stringify(summary)
    this.boards[slot] = {
      id: summary.id,
      slot,
      version: this.version,
      json: sameJson ?? this.shelves.add(summaryJson + JSON.stringify({ keywords, modelKeys, tables })),
      summaryBytes: Buffer.byteLength(summaryJson),
      hasTaggedTables: tables.length > 0,
      nameOrder: nameOrderOf(summary),
    }
    this.prominence[slot] = prominenceOf(summary)
    const live = isLive(summary)
    const drawbacks = [...NICHE_TRAITS.map((trait) => traits.includes(trait)), !live, !!summary.folded]
    this.drawbacks[slot] = drawbacks.reduce((bits, isSet, bit) => bits | (Number(isSet) << bit), 0)
    this.recency[slot] = recencyOf(summary)
    this.listedAt[slot] = Date.parse(summary.listedAt ?? '') || 0
    this.live = withBit(this.live, slot, live)
    this.unfolded = withBit(this.unfolded, slot, !summary.folded)
    this.foldedAsGone = withBit(this.foldedAsGone, slot, summary.folded?.reason === 'gone')
  }
}

/** An entry without the fields that no word, name or facet comes from. */
function searchedPartOf({ summary, keywords, modelKeys, tables }: IndexEntry): string {
  return JSON.stringify([
    { ...summary, likes: null, updatedAt: null, copies: 0, folded: null, leader: null },
    keywords,
    modelKeys,
    tables,
  ])
}

function withBit(set: Bitset, slot: number, isIn: boolean): Bitset {
  if (isIn) return withSlot(set, slot)
  remove(set, slot)
  return set
}

export function storedSummary({ json: { shelf, start }, summaryBytes }: StoredBoard): BoardSummary {
  return JSON.parse(shelf.bytes.toString('utf8', start, start + summaryBytes))
}

export function entryOf(board: StoredBoard): IndexEntry {
  const { shelf, start, end } = board.json
  const rest = JSON.parse(shelf.bytes.toString('utf8', start + board.summaryBytes, end))
  return { summary: storedSummary(board), ...rest }
}
