import type { ValueCounts } from '../../../core/search/query/counts.ts'
import { FACET_NAMES, type FacetName, perFacet } from '../../../core/vocabulary/names.ts'
import { type Bitset, listSlots, sizeOf, subtract, withCapacity, withSlot } from './bitset.ts'
import { FacetColumn } from './facet-column.ts'

/** What counting takes for a board's value, where a slot of a value's list takes 1. */
const ROW_COST = 1.5

let slotBuffer: Int32Array = new Int32Array(0)

/** Which boards have each value, in a column for each facet, and which values each board has, in a row. */
export class FacetTable {
  private values = 0
  readonly columns = perFacet(() => new FacetColumn(() => this.values++))
  private slots = 0
  private everySlot: Bitset = new Int32Array(0)
  /** A slot's row lies between its bound and the next. All facets share it, so it is one read from memory. */
  private rows: Int32Array = new Int32Array(0)
  private bounds: Int32Array = new Int32Array(1)
  /** By value's number: how many slots have it, masked ones too. */
  private totals: Int32Array = new Int32Array(0)
  /** By value's number. Shared by all counts, none of which is interrupted. */
  #tally: Int32Array = new Int32Array(0)

  /** Every slot is added, in order. */
  add(slot: number, valuesOf: (facet: FacetName) => string[]): void {
    let end = this.bounds[slot] ?? 0
    for (const facet of FACET_NAMES) {
      const names = valuesOf(facet)
      this.rows = withCapacity(this.rows, end + names.length)
      this.totals = withCapacity(this.totals, this.values + names.length)
      for (const name of names) {
        const number = this.columns[facet].add(slot, name)
        this.rows[end++] = number
        this.totals[number] = (this.totals[number] ?? 0) + 1
      }
    }
    this.bounds = withCapacity(this.bounds, slot + 2)
    this.bounds[slot + 1] = end
    this.everySlot = withSlot(this.everySlot, slot)
    this.slots = slot + 1
  }

  /** For each of these facets, how many of the boards have each value, the commonest first. */
  count(boards: Bitset, facets: FacetName[]): ValueCounts[] {
    const columns = facets.map((facet) => this.columns[facet])
    const tally = this.#emptyTally()
    const size = sizeOf(boards)
    const rowCost = (ROW_COST * (this.bounds[this.slots] ?? 0)) / this.slots
    const columnsCost = columns.reduce((sum, column) => sum + column.countingCost(boards), 0)
    slotBuffer = withCapacity(slotBuffer, this.slots)
    if (size * rowCost < columnsCost) this.#tallyRows(listSlots(boards, slotBuffer), 1)
    else if ((this.slots - size) * rowCost < columnsCost) {
      // Nearly every board, so the few others are taken from the totals.
      tally.set(this.totals.subarray(0, this.values))
      this.#tallyRows(listSlots(subtract(this.everySlot.slice(), boards), slotBuffer), -1)
    } else for (const column of columns) column.tally(boards, tally)
    return columns.map((column) => column.countsIn(tally))
  }

  /** The same for one facet and a list, where a slot counts as often as it is listed. */
  countListed(slots: number[], facet: FacetName): ValueCounts {
    const tally = this.#emptyTally()
    this.#tallyRows(Int32Array.from(slots), 1)
    return this.columns[facet].countsIn(tally)
  }

  #emptyTally(): Int32Array {
    this.#tally = withCapacity(this.#tally, this.values)
    return this.#tally.fill(0)
  }

  #tallyRows(slots: Int32Array, step: 1 | -1): void {
    const tally = this.#tally
    const rows = this.rows
    const bounds = this.bounds
    for (let position = 0; position < slots.length; position++) {
      const slot = slots[position] ?? 0
      for (let at = bounds[slot] ?? 0, end = bounds[slot + 1] ?? 0; at < end; at++) {
        const number = rows[at] ?? 0
        tally[number] = (tally[number] ?? 0) + step
      }
    }
  }
}
