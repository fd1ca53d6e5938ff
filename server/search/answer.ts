import { LRUCache } from 'lru-cache'
import type { FoundBoard, SearchResult } from '../../core/api/search.ts'
import { listCounts, listFilters } from '../../core/search/query/counts.ts'
import { matchedTable } from '../../core/search/query/matched-table.ts'
import {
  proposeFilters,
  proposeNearMisses,
  proposeRelaxations,
  toOffers,
} from '../../core/search/query/offers.ts'
import type { BoardQuery } from '../../core/search/query/query.ts'
import { listReadings } from '../../core/search/query/readings.ts'
import { perFacet } from '../../core/vocabulary/names.ts'
import { type BoardIndex, entryOf, type StoredBoard, storedSummary } from './embedded/board-index.ts'
import { matchText, missingWords, type TextMatch } from './embedded/text/text-match.ts'
import type { Engine, EngineResult } from './engine.ts'

type FoundFields = Pick<FoundBoard, 'prominence' | 'missing' | 'matchedTable'>

const RECENT_BOARDS = 2000
/** By a stored board's version. */
const recentBoards = new WeakMap<BoardIndex, LRUCache<number, FoundBoard>>()

/** A search's outcome, with its boards still as the index keeps them. */
export interface Answer extends Pick<EngineResult, 'total' | 'counts'> {
  index: BoardIndex
  query: BoardQuery
  found: { board: StoredBoard; fields: FoundFields }[]
  rest: Omit<SearchResult, 'total' | 'page' | 'limit' | 'boards' | 'facets'>
}

/** The engine finds the boards, and the index has their summaries. `write` runs before the index can change. */
export async function answerQuery<T>(
  engine: Engine,
  index: BoardIndex,
  query: BoardQuery,
  write: (answer: Answer) => T,
): Promise<T> {
  const { total, complete, ids, counts, folded } = await engine.find(query)
  const { clauses } = matchText(index, query.text).plan
  const filters = proposeFilters(query, clauses)
  const nearMisses = proposeNearMisses(query, counts)
  const relaxations = total === 0 ? proposeRelaxations(query, clauses) : []
  const uncounted = [...filters, ...nearMisses, ...relaxations].filter(({ count }) => count === undefined)
  const totals = await engine.count(uncounted.map((other) => other.query))
  for (const [at, proposal] of uncounted.entries()) proposal.count = totals[at]
  // Asked again, as the index may have changed while the engine answered.
  const match = matchText(index, query.text)
  const rest: Answer['rest'] = {
    match: query.match ?? 'closest',
    complete,
    readings: listReadings(query, match.clauses),
    filters: listFilters(query),
    folded,
    suggestions: toOffers(filters),
    nearMisses: toOffers(nearMisses),
    relaxations: toOffers(relaxations),
  }
  const found = ids
    .flatMap((id) => index.get(id) ?? [])
    .map((board) => ({ board, fields: foundFields(index, board, query, match) }))
  return write({ index, query, total, counts, found, rest })
}

/** Results share their boards, so no caller may change one. */
export function resultOf({ index, query, total, counts, found, rest }: Answer): SearchResult {
  return {
    total,
    page: query.page,
    limit: query.limit,
    boards: found.map(({ board, fields }) => foundBoard(index, board, fields)),
    facets: perFacet((facet) => listCounts(facet, counts[facet], query)),
    ...rest,
  }
}

/** A page keeps a board's card for as long as it is given the same object. A board that changes is stored anew. */
function foundBoard(index: BoardIndex, board: StoredBoard, fields: FoundFields): FoundBoard {
  const recent = recentBoards.get(index) ?? new LRUCache({ max: RECENT_BOARDS })
  recentBoards.set(index, recent)
  const isPlain = fields.missing.length === 0 && fields.matchedTable === undefined
  const found = (isPlain && recent.get(board.version)) || Object.assign(storedSummary(board), fields)
  if (isPlain) recent.set(board.version, found)
  return found
}

/** What a search adds to a board's stored summary. */
function foundFields(
  index: BoardIndex,
  board: StoredBoard,
  query: BoardQuery,
  match: TextMatch,
): FoundFields {
  return {
    prominence: index.prominence[board.slot] ?? 0,
    missing: missingWords(match, board.slot),
    matchedTable: board.hasTaggedTables
      ? matchedTable(entryOf(board).tables, query, match.plan.clauses)
      : undefined,
  }
}
