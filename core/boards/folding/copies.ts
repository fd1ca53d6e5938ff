import { HUB_HOST } from '../identity/address.ts'
import type { Fingerprint } from './fingerprint.ts'
import { MATCHES, type Match, weighCopy } from './likeness.ts'
import { spokenName } from './names.ts'

export interface Copy {
  originalId: string
  message: string
  fix: string
}

interface Entry {
  id: string
  fingerprint: Fingerprint
}

type Key = [match: Match, value: string]

/** A key under the name by which boards hold it and look it up. */
interface NamedKey {
  match: Match
  name: string
}

const FIX =
  'If it is a board of its own, give its card a description (short_description on the Hub) that says how it differs.'
/** In letters. Boards share a shorter description by chance, so it counts only beside an equal title. */
const MIN_DESCRIPTION = 25

/** The copies among these boards, by id. */
export function findCopies(boards: Entry[]): Map<string, Copy> {
  const finder = new CopyFinder()
  for (const board of boards) finder.expect(board)
  const byId = new Map(boards.map((board) => [board.id, board]))
  for (const board of finder.order().flatMap((id) => byId.get(id) ?? [])) finder.judge(board)
  return finder.copies
}

/**
 * A copy matches an older board on its host, or a Space one that a curator lists, and `weighCopy` finds too
 * little of its own in it. An original is never itself a copy. Every board is shown twice, to `expect` and
 * then to `judge`, so that only the fingerprints that others may match have to stay in memory.
 */
export class CopyFinder {
  readonly copies = new Map<string, Copy>()
  readonly #dated: { id: string; createdAt: number }[] = []
  /** By the hash of each key, how many boards are still to look it up. Most keys are one board's alone. */
  readonly #wanted = new Map<number, number>()
  /** For each key, the oldest board that has it and the most liked. */
  readonly #holders = new Map<string, Entry[]>()

  expect(board: Entry): void {
    const { createdAt, listedNames } = board.fingerprint
    if (createdAt === null && listedNames.length === 0) return
    // A board that only curators know has no date, and counts as the oldest.
    this.#dated.push({ id: board.id, createdAt: Number(createdAt) })
    for (const { name } of named(wantedKeys(board.fingerprint), board)) {
      const hash = hashOf(name)
      this.#wanted.set(hash, (this.#wanted.get(hash) ?? 0) + 1)
    }
  }

  /** The ids of the boards to judge, oldest first. */
  order(): string[] {
    return this.#dated.sort((a, b) => a.createdAt - b.createdAt || (a.id < b.id ? -1 : 1)).map(({ id }) => id)
  }

  judge(board: Entry): void {
    const wanted = named(wantedKeys(board.fingerprint), board)
    const found = originalOf(board, wanted, this.#holders)
    if (found) {
      const message = `It ${MATCHES[found.match].says}, and its card says too little of its own.`
      this.copies.set(board.id, { originalId: found.original.id, message, fix: FIX })
    }
    for (const { name } of wanted) {
      const hash = hashOf(name)
      const others = (this.#wanted.get(hash) ?? 1) - 1
      this.#wanted.set(hash, others)
      if (others <= 0) this.#holders.delete(name)
    }
    // Only its address leads on from a copy. Its name and texts are its owner's to choose.
    this.#hold(addressKeys(board.fingerprint), found?.original ?? board)
    if (!found) this.#hold(heldKeys(board.fingerprint), board)
  }

  #hold(keys: Key[], board: Entry): void {
    for (const { name } of named(keys, board)) {
      if ((this.#wanted.get(hashOf(name)) ?? 0) <= 0) continue
      const [oldest = board, best = oldest] = this.#holders.get(name) ?? []
      this.#holders.set(name, [oldest, board.fingerprint.likes > best.fingerprint.likes ? board : best])
    }
  }
}

/** Small enough to be stored without a box. A collision only keeps a key that was not needed. */
function hashOf(key: string): number {
  let hash = 0
  for (let at = 0; at < key.length; at++) hash = Math.imul(hash ^ key.charCodeAt(at), 16_777_619)
  return hash >> 2
}

function originalOf(
  board: Entry,
  wanted: NamedKey[],
  holders: Map<string, Entry[]>,
): { original: Entry; match: Match } | null {
  const { host, createdAt, vouched } = board.fingerprint
  if (!host || createdAt === null || vouched) return null
  const candidates = new Map<Entry, Set<Match>>()
  for (const { match, name } of wanted) {
    for (const holder of holders.get(name) ?? []) {
      candidates.set(holder, (candidates.get(holder) ?? new Set<Match>()).add(match))
    }
  }
  const mostLikedFirst = [...candidates].sort(([a], [b]) => b.fingerprint.likes - a.fingerprint.likes)
  for (const [original, matches] of mostLikedFirst) {
    const match = weighCopy(board.fingerprint, original.fingerprint, [...matches])
    if (match) return { original, match }
  }
  return null
}

function named(keys: Key[], board: Entry): NamedKey[] {
  return keys.filter(([, value]) => value).map((key) => ({ match: key[0], name: nameOf(key, board) }))
}

/** Only addresses and curators' names are compared across hosts. */
function nameOf([match, value]: Key, { fingerprint }: Entry): string {
  return `${match === 'parent' || match === 'listedName' ? '' : fingerprint.host} ${match} ${value}`
}

function addressKeys({ address, addresses }: Fingerprint): Key[] {
  return [address ?? '', ...addresses].map((value) => ['parent', value])
}

function heldKeys(board: Fingerprint): Key[] {
  const listed = board.listedNames.map((name): Key => ['listedName', name])
  if (!board.host) return listed
  return [
    ...listed,
    ...textKeys(board),
    ['name', board.name],
    ['tags', board.name && board.tagSet && `${board.name} ${board.tagSet}`],
    ['spokenName', board.spokenName],
    ['spokenTitle', board.spokenTitle],
    ['allTags', board.tagSet],
    ...[board.spokenName, ...board.listedNames].map((name): Key => ['longerName', name]),
  ]
}

function wantedKeys(board: Fingerprint): Key[] {
  // Most boards' two names are the same.
  const names = [...new Set([board.name, board.baseName])]
  const tried = board.namedAsCopy ? board.baseName.replace(/benchmark(ing)?$/, '') : ''
  // On GitHub a benchmark's code, site and data are often repositories of one name.
  const spoken = board.host === HUB_HOST ? [...[...names, tried].map(spokenName), board.spokenTitle] : []
  return [
    ['parent', board.parent ?? ''],
    ...textKeys(board),
    ...names.map((name): Key => ['name', name]),
    ['tags', board.shortName && board.tagSet && `${board.shortName} ${board.tagSet}`],
    ['allTags', board.host === HUB_HOST ? board.tagSet : ''],
    ['longerName', board.shortName.endsWith('leaderboard') ? spokenName(board.shortName) : ''],
    ...spoken.flatMap((name): Key[] => [
      ['listedName', name],
      ['spokenName', name],
      ['spokenTitle', name],
    ]),
  ]
}

function textKeys({ title, description, text, files }: Fingerprint): Key[] {
  const isLong = description.length >= MIN_DESCRIPTION
  return [
    ['description', isLong ? description : title && description && `${title} ${description}`],
    ['text', text],
    ['files', files],
  ]
}
