import type { PrintedName } from './appearances.ts'
import { commonest } from './evidence/commonest.ts'
import { splitOwner } from './identity.ts'
import { spellingOf } from './spelling.ts'

/** The Hub repository that the rows name or link to. */
export function hubIdOf(appearances: readonly PrintedName[]): string | null {
  const linked = appearances.filter(({ hubId }) => hubId)
  return commonest(linked, ({ hubId }) => hubId)?.hubId ?? null
}

/** What most rows call a model: with its owner, unless it is a well-known maker’s, whose accounts and resellers vary. */
export function nameOf(appearances: readonly PrintedName[], isWellKnown: boolean): string {
  const preferred = appearances.filter(({ name }) => Boolean(splitOwner(name).owner) !== isWellKnown)
  const names = (preferred.length ? preferred : appearances).map(({ name }) => name).sort()
  return commonest(names, (text) => text) ?? ''
}

/** The spellings by which a model is looked up: each of its names, with and without the owner. */
export function lookupTermsOf(names: readonly string[]): string[] {
  const terms = names.flatMap((text) => [spellingOf(text), spellingOf(splitOwner(text).bare)])
  return [...new Set(terms)].filter(Boolean)
}

export function boardCountOf(appearances: readonly PrintedName[]): number {
  return new Set(withoutCopies(appearances).map(({ board }) => board.id)).size
}

/** Leaves out the rows of a table that only repeats an earlier one, on its own board or on another. */
export function withoutCopies<T extends Pick<PrintedName, 'board' | 'table'>>(
  appearances: readonly T[],
): T[] {
  const firsts = new Map<string, T>()
  return appearances.filter((appearance) => {
    const { board, table } = appearance
    if (table.fingerprint === null) return true
    const first = firsts.get(table.fingerprint) ?? appearance
    firsts.set(table.fingerprint, first)
    return first.board.id === board.id && first.table.id === table.id
  })
}
