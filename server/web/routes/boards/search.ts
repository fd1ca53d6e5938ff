import type { Context } from 'hono'
import type { PageData } from '../../../../client/entry-server.tsx'
import { searchResultSchema } from '../../../../core/api/search.ts'
import { parseQuery } from '../../../../core/search/query/parse.ts'
import type { BoardQuery } from '../../../../core/search/query/query.ts'
import { boardQuerySchema } from '../../../../core/search/query/schema.ts'
import { isOnNetwork } from '../../../catalog/source-kinds.ts'
import { sourceStates } from '../../../catalog/sources.ts'
import { viewModelHint } from '../../../models/view.ts'
import { isFirstCrawlUnderWay } from '../../../sources/waiting.ts'
import { cacheable } from '../../middleware/cacheable.ts'
import type { AppEnv, Services } from '../../services.ts'
import { renderPage } from '../../shared/render.ts'
import { createRouter, failure, json } from '../../shared/router.ts'

const BOARDS_AT_ONCE = 2000

export const searchRoutes = createRouter()

// The schemas only document this route: `parseQuery` checks the request, and the reply is already JSON.
searchRoutes.openAPIRegistry.registerPath({
  method: 'get',
  path: '/api/boards',
  tags: ['Boards'],
  summary: 'Search the boards',
  request: { query: boardQuerySchema },
  responses: {
    200: json('A page of boards, and the facets’ counts', searchResultSchema),
    400: failure('A bad parameter'),
  },
})
searchRoutes.get('/api/boards', async (c) => {
  const body = await c.var.services.finder.searchJson(await queryOf(c))
  return cacheable(c, body, { 'content-type': 'application/json' })
})

searchRoutes.get('/', async (c) => {
  const { finder, store, views } = c.var.services
  const query = await queryOf(c)
  const [result, crawl, hint] = await Promise.all([
    finder.search(query),
    views.keep(['crawlState'], () => crawlState(c.var.services)),
    query.text ? viewModelHint(store.db, query.text) : null,
  ])
  return renderPage(c, 'search', { result, crawl, hint })
})

/** A late page needs all the boards before it put in order, so it waits its turn like other costly work. */
async function queryOf(c: Context<AppEnv>): Promise<BoardQuery> {
  const query = parseQuery(new URL(c.req.url).searchParams)
  if (query.page * query.limit > BOARDS_AT_ONCE) await c.var.services.views.turn()
  return query
}

async function crawlState({
  store: { db },
  schedule,
  settings,
}: Services): Promise<PageData['search']['crawl']> {
  const sources = await sourceStates(db)
  // One visitor's board being down is news for its own page, not for everyone's search.
  const unreachable = sources.filter(
    (source) => ['unreachable', 'failed'].includes(source.status) && source.added_by !== 'public',
  )
  return {
    unreachable: unreachable.filter(isOnNetwork).map((source) => source.address),
    isUnderWay: await isFirstCrawlUnderWay(db, schedule !== null && !settings.http.offline),
    nothingCrawled: sources.every(
      (source) => source.kind === 'starter' || (!source.last_success_at && source.status !== 'paused'),
    ),
  }
}
