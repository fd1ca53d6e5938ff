const SHELF_BYTES = 128 * 1024
/** A shelf with less than this share in use is cleared, and so freed. */
const LEAST_USED = 0.75

/** Where a text lies. Removing another may move it. A removed one can still be read. */
export interface Place {
  shelf: Shelf
  start: number
  end: number
}

interface Shelf {
  bytes: Buffer
  filled: number
  removed: number
  places: Place[]
}

/** Many short texts as UTF-8 in a few buffers off the heap. A buffer for each would take a third more. */
export class Shelves {
  private open: Shelf | undefined

  add(text: string): Place {
    const size = Buffer.byteLength(text)
    const shelf = this.#withRoom(size)
    const place = { shelf, start: shelf.filled, end: shelf.filled + size }
    shelf.filled += shelf.bytes.write(text, place.start)
    shelf.places.push(place)
    return place
  }

  remove(place: Place): void {
    const { shelf } = place
    shelf.places.splice(shelf.places.indexOf(place), 1)
    shelf.removed += place.end - place.start
    if (shelf.removed <= (1 - LEAST_USED) * shelf.bytes.length) return
    if (shelf === this.open) this.open = undefined
    for (const other of shelf.places.splice(0)) {
      const to = this.#withRoom(other.end - other.start)
      const start = to.filled
      to.filled += shelf.bytes.copy(to.bytes, start, other.start, other.end)
      to.places.push(Object.assign(other, { shelf: to, start, end: to.filled }))
    }
  }

  #withRoom(size: number): Shelf {
    if (!this.open || this.open.filled + size > this.open.bytes.length)
      this.open = { bytes: Buffer.alloc(Math.max(size, SHELF_BYTES)), filled: 0, removed: 0, places: [] }
    return this.open
  }
}
