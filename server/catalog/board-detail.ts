import type { BoardEvent, BoardSource, StoredDetail } from '../../core/api/boards.ts'
import type { Board } from '../../core/boards/board.ts'
import { byStrength, strongest } from '../../core/boards/derive/precedence.ts'
import { canonicalUrl } from '../../core/boards/identity/address.ts'
import { claimsOf } from '../../core/boards/identity/claims.ts'
import { blockKindOf } from '../../core/boards/tags/blocks.ts'
import { NotFoundError } from '../base/errors.ts'
import type { Db } from '../store/schema.ts'
import { copiesOf, findBoard, findBoardAt } from './boards.ts'
import { eventsOf } from './events.ts'
import { listingsOfBoards, type StoredListing } from './listings.ts'
import { checksOf } from './observations.ts'
import { renderReadme } from './readme.ts'
import { isOnNetwork, kindOf, sourceLabel } from './source-kinds.ts'
import { sourceState } from './sources.ts'

const LOG_LENGTH = 30
const COPIES_SHOWN = 100

export function noSuchBoard(id: string): NotFoundError {
  return new NotFoundError(`There is no board with the id ${id}.`)
}

/** As `findBoard`, but throws `NotFoundError` where there is none. */
export async function requireBoard(db: Db, id: string): Promise<Board> {
  const board = await findBoard(db, id)
  if (!board) throw noSuchBoard(id)
  return board
}

/** Follows merges, so the board's id may differ from the one asked for. */
export async function viewBoard(db: Db, id: string): Promise<StoredDetail | null> {
  const board = await findBoard(db, id)
  if (!board) return null
  const listings = await listingsOfBoards(db, [board.id])
  const members = byStrength(
    listings.map((stored) => ({ ...stored, claims: claimsOf(stored.listing, stored.sourceId) })),
  )
  const described = (await Promise.all(listings.map((stored) => describeListing(db, stored)))).flat()
  const check = (await checksOf(db, [board.id])).get(board.id)
  const checks = [check?.checkedAt, ...described.map(({ checkedAt }) => checkedAt)].flatMap((at) => at ?? [])
  const events = (await eventsOf(db, board.id, LOG_LENGTH)).map(({ at, kind, message }) => ({
    at,
    kind,
    message,
  }))
  const successor = board.successor ? await findBoardAt(db, canonicalUrl(board.successor) ?? '') : null
  const copies = board.copies > 0 ? await copiesOf(db, board.id, COPIES_SHOWN) : []
  return {
    ...board,
    sources: described.map(({ source }) => source),
    tagBlockFor: blockKindOf(members.find(({ listing }) => listing.voice === 'owner')?.listing, board.url),
    checkedAt: checks.sort().at(-1) ?? null,
    log: [...events, ...described.flatMap(({ event }) => event ?? [])].sort((a, b) =>
      b.at.localeCompare(a.at),
    ),
    copyBoards: copies.map(({ id, title, name }) => ({ id, title, name })),
    successorBoard: successor && { id: successor.id, title: successor.title },
    readmeHtml: renderReadme(strongest(members, 'text') ?? ''),
  }
}

interface DescribedListing {
  source: BoardSource
  /** Set only if the source reads the board itself, and not someone's list of boards. */
  checkedAt: string | null
  event: BoardEvent | null
}

async function describeListing(
  db: Db,
  { listing, sourceId, changedAt }: StoredListing,
): Promise<DescribedListing[]> {
  const source = await sourceState(db, sourceId)
  if (!source) return []
  const label = sourceLabel(source)
  const readAt = [source.last_success_at ?? '', changedAt].sort()[1] ?? changedAt
  const tags = [
    ...listing.tags.map(({ text }) => text),
    ...(listing.languages ?? []).map(({ text }) => `language:${text}`),
  ]
  // A source of many boards adds no event to each at every crawl, so one is made from its last crawl.
  const isLogged = kindOf(source)?.single && isOnNetwork(source)
  const message = `Read from ${label}. Its tags there: ${tags.join(', ') || 'none'}.`
  return [
    {
      source: {
        id: source.id,
        kind: source.kind,
        label,
        url: isOnNetwork(source) ? source.address : null,
        origin: listing.voice === 'owner' ? 'declared' : 'curated',
        tags,
        readAt,
      },
      checkedAt: listing.voice === 'owner' ? readAt : null,
      event: isLogged ? null : { at: readAt, kind: 'read', message },
    },
  ]
}
