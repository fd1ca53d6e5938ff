import type { SearchResult } from '../../core/api/search.ts'
import type { BoardSummary, IndexEntry } from '../../core/boards/board.ts'
import type { BoardQuery } from '../../core/search/query/query.ts'
import type { BoardIndex } from './embedded/board-index.ts'

export interface SearchLog {
  warn(message: string): void
}

export interface SearchStatus {
  /** The engine that answers now. */
  engine: 'embedded' | 'meilisearch'
  boards: number
  /** Why the configured engine is not the one that answers. */
  degraded?: string
}

/** Finds boards. It is fed from the store, and can always be thrown away and loaded again. */
export interface Finder {
  /** Replaces all entries. Searches see the old ones until it is done. */
  load(batches: AsyncIterable<IndexEntry[]>): Promise<void>
  /** The same, with an index that is already built. */
  adopt(index: BoardIndex): Promise<void>
  index(): BoardIndex
  update(changed: IndexEntry[], removedIds: string[]): Promise<void>
  search(query: BoardQuery): Promise<SearchResult>
  /** The same answer, already serialised: the hot path of `GET /api/boards`. */
  searchJson(query: BoardQuery): Promise<Buffer<ArrayBuffer>>
  /** The first matches, whatever the query's page: in its order, or the most recently listed first. */
  matches(query: BoardQuery, options?: { max?: number; newestFirst?: boolean }): BoardSummary[]
  /** Every match in order. Far cheaper than their summaries. */
  matchingIds(query: BoardQuery): string[]
  summary(id: string): BoardSummary | undefined
  similar(id: string, count: number): BoardSummary[]
  status(): SearchStatus
  close(): Promise<void>
}
