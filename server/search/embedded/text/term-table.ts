/** Numbers strings in the order that they come. A Map takes over twice as long on words just cut from a text. */
export class TermTable {
  readonly terms: string[] = []
  /** Another in each index, so that nobody can publish words that collide. */
  private seed = (Math.random() * 2 ** 32) | 0
  /** Open addressing, at most half full: pairs of a term's hash and its id plus one. */
  private cells = new Int32Array(1024)

  idOf(term: string): number | undefined {
    const entry = this.cells[this.#cellOf(term, this.hashOf(term)) + 1] ?? 0
    return entry === 0 ? undefined : entry - 1
  }

  /** The term's id, which is new if it is the number of terms that there were. */
  add(term: string): number {
    const hash = this.hashOf(term)
    const cell = this.#cellOf(term, hash)
    const entry = this.cells[cell + 1] ?? 0
    if (entry > 0) return entry - 1
    // A copy, because a long part of a string keeps the whole of it in memory.
    const count = this.terms.push(term.length > 12 ? ` ${term}`.slice(1) : term)
    this.cells[cell] = hash
    this.cells[cell + 1] = count
    if (4 * count > this.cells.length) this.#grow()
    return count - 1
  }

  hashOf(text: string): number {
    let state = this.seed
    for (let at = 0; at < text.length; at++) {
      state = Math.imul(state ^ text.charCodeAt(at), 0x9e3779b1)
      state ^= state >>> 15
    }
    return state
  }

  /** Where the term is, or else the empty cell where it belongs. */
  #cellOf(term: string, hash: number): number {
    const cells = this.cells
    for (let cell = (hash << 1) & (cells.length - 1); ; cell = (cell + 2) & (cells.length - 1)) {
      const entry = cells[cell + 1] ?? 0
      if (entry === 0 || (cells[cell] === hash && this.terms[entry - 1] === term)) return cell
    }
  }

  #grow(): void {
    const old = this.cells
    this.cells = new Int32Array(2 * old.length)
    for (let at = 0; at < old.length; at += 2) {
      const entry = old[at + 1] ?? 0
      if (entry === 0) continue
      const cell = this.#cellOf(this.terms[entry - 1] ?? '', old[at] ?? 0)
      this.cells[cell] = old[at] ?? 0
      this.cells[cell + 1] = entry
    }
  }
}
