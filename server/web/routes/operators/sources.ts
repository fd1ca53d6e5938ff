import { createRoute } from '@hono/zod-openapi'
import { sourceListSchema, sourceQuerySchema } from '../../../../core/api/sources.ts'
import { readParameters } from '../../../../core/shared/parameters.ts'
import { viewSources } from '../../../sources/view.ts'
import { inTurn } from '../../shared/in-turn.ts'
import { renderPage } from '../../shared/render.ts'
import { createRouter, failure, json } from '../../shared/router.ts'

export const sourceRoutes = createRouter()

sourceRoutes.openapi(
  createRoute({
    method: 'get',
    path: '/api/sources',
    tags: ['Sources'],
    summary: 'The sources, with their crawls and problems',
    request: { query: sourceQuerySchema },
    responses: {
      200: json('A page of sources, oldest first', sourceListSchema),
      400: failure('A bad parameter'),
    },
  }),
  async (c) => c.json(await inTurn(c, () => viewSources(c.var.services, c.req.valid('query'))), 200),
)

sourceRoutes.get('/sources', async (c) => {
  const query = readParameters(sourceQuerySchema, c.req.query())
  return renderPage(c, 'sources', await inTurn(c, () => viewSources(c.var.services, query)))
})
