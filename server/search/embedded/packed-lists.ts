import { withCapacity } from './bitset.ts'

/** Many growing lists of integers in one typed array, so that a list costs no object. */
export class PackedLists {
  /** A list is the part from its `start` to its `end`, until the next push. */
  items: Int32Array = new Int32Array(1024)
  /** Each list's start and end, side by side. */
  private bounds: Int32Array = new Int32Array(0)
  private used = 0
  /** By size, the starts of the rooms that lists have left. */
  private readonly vacant = new Map<number, number[]>()

  push(list: number, item: number, second?: number): void {
    if (2 * list >= this.bounds.length - 1) this.bounds = withCapacity(this.bounds, 2 * list + 2)
    const bounds = this.bounds
    const length = (bounds[2 * list + 1] ?? 0) - (bounds[2 * list] ?? 0)
    // A list has room up to the next power of two. When that is full, it moves to a larger room.
    if ((length & (length - 1)) === 0) this.#move(list, length)
    const end = bounds[2 * list + 1] ?? 0
    this.items[end] = item
    bounds[2 * list + 1] = end + 1
    if (second !== undefined) this.push(list, second)
  }

  start(list: number): number {
    return this.bounds[2 * list] ?? 0
  }

  end(list: number): number {
    return this.bounds[2 * list + 1] ?? 0
  }

  #move(list: number, length: number): void {
    const from = this.start(list)
    const to = this.#takeRoom(Math.max(length * 2, 1))
    const { items } = this
    // Most lists are short, and for those a loop is quicker than `copyWithin`.
    for (let at = 0; at < length; at++) items[to + at] = items[from + at] ?? 0
    this.bounds[2 * list] = to
    this.bounds[2 * list + 1] = to + length
    if (length === 0) return
    const vacant = this.vacant.get(length)
    if (vacant) vacant.push(from)
    else this.vacant.set(length, [from])
  }

  #takeRoom(size: number): number {
    const vacant = this.vacant.get(size)?.pop()
    if (vacant !== undefined) return vacant
    this.used += size
    this.items = withCapacity(this.items, this.used)
    return this.used - size
  }
}
