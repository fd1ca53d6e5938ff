import type { BoardSummary } from '../../core/boards/board.ts'
import { type BoardQuery, sortOf } from '../../core/search/query/query.ts'
import type { SearchSettings } from '../base/settings.ts'
import { type Answer, answerQuery, resultOf } from './answer.ts'
import { storedSummary } from './embedded/board-index.ts'
import { EmbeddedEngine } from './embedded/embedded-engine.ts'
import { similarBoards } from './embedded/similar.ts'
import { Mirror } from './meilisearch/mirror.ts'
import { jsonOf } from './search-json.ts'
import type { Finder, SearchLog } from './types.ts'

/**
 * The embedded index is always kept. Meilisearch, where it is set, is kept in step with it and answers
 * searches for as long as it is reachable and up to date.
 */
export function createFinder({ meilisearch }: SearchSettings, log?: SearchLog): Finder {
  const embedded = new EmbeddedEngine()
  const mirror = meilisearch && new Mirror(meilisearch, () => embedded.index, log)

  const answer = async <T>(query: BoardQuery, write: (answer: Answer) => T): Promise<T> => {
    if (mirror && !mirror.problem) {
      try {
        return await answerQuery(mirror.engine, embedded.index, query, write)
      } catch (error) {
        mirror.fail(error)
      }
    }
    return answerQuery(embedded, embedded.index, query, write)
  }
  const summary = (id: string): BoardSummary | undefined => {
    const board = embedded.index.get(id)
    return board && storedSummary(board)
  }

  return {
    async load(batches) {
      await embedded.load(batches)
      await mirror?.reload()
    },
    async adopt(index) {
      embedded.index = index
      await mirror?.reload()
    },
    index: () => embedded.index,
    async update(changed, removedIds) {
      await embedded.update(changed, removedIds)
      await mirror?.send([...changed.map((entry) => entry.summary.id), ...removedIds])
    },
    search: (query) => answer(query, resultOf),
    searchJson: (query) => answer(query, jsonOf),
    matches: (query, { max = Infinity, newestFirst = false } = {}) =>
      embedded.first(query, max, newestFirst ? 'listed' : sortOf(query)).map(storedSummary),
    matchingIds: (query) => embedded.first(query, Infinity, sortOf(query)).map(({ id }) => id),
    summary,
    similar(id, count) {
      const board = summary(id)
      return board ? similarBoards(embedded.index, board, count).map(storedSummary) : []
    },
    status: () => ({
      engine: mirror && !mirror.problem ? 'meilisearch' : 'embedded',
      boards: embedded.index.size,
      degraded: mirror?.problem,
    }),
    async close() {
      mirror?.close()
      await embedded.settle()
    },
  }
}
