import { createRoute } from '@hono/zod-openapi'
import { z } from 'zod'
import { overviewSchema, valueListSchema, valuePageSchema } from '../../../../core/api/browse.ts'
import { BROWSE_FACETS, browsePath } from '../../../../core/vocabulary/browse.ts'
import { viewBrowse, viewValue, viewValues } from '../../../search/browse.ts'
import { inTurn } from '../../shared/in-turn.ts'
import { renderPage } from '../../shared/render.ts'
import { createRouter, failure, json } from '../../shared/router.ts'

export const browseRoutes = createRouter()

browseRoutes.openapi(
  createRoute({
    method: 'get',
    path: '/api/browse',
    tags: ['Browse'],
    summary: 'Tasks, languages and domains with counts, and the coverage map',
    request: {
      query: z.object({
        by: z.string().optional().describe("The map's rows: eval, or language"),
        rows: z.string().optional().describe('all: every row, not just the 30 commonest'),
      }),
    },
    responses: { 200: json('The lists and the map', overviewSchema), 400: failure('A bad parameter') },
  }),
  async (c) => c.json(await inTurn(c, () => viewBrowse(c.var.services.finder, c.req.valid('query'))), 200),
)

for (const facet of BROWSE_FACETS) {
  browseRoutes.openapi(
    createRoute({
      method: 'get',
      path: `/api${browsePath(facet)}`,
      tags: ['Browse'],
      summary: `Every ${facet} in use, with counts`,
      responses: { 200: json('The values', valueListSchema) },
    }),
    async (c) => c.json(await viewValues(c.var.services.finder, facet), 200),
  )

  browseRoutes.openapi(
    createRoute({
      method: 'get',
      path: `/api${browsePath(facet)}/{value}`,
      tags: ['Browse'],
      summary: `The boards of one ${facet}`,
      request: { params: z.object({ value: z.string() }), query: z.object({ page: z.string().optional() }) },
      responses: {
        200: json('A page of boards', valuePageSchema),
        400: failure('A bad parameter'),
        404: failure(`No such ${facet}`),
      },
    }),
    async (c) =>
      c.json(
        await viewValue(c.var.services.finder, facet, c.req.valid('param').value, c.req.valid('query').page),
        200,
      ),
  )
}

browseRoutes.get('/browse', async (c) =>
  renderPage(c, 'browse', await inTurn(c, () => viewBrowse(c.var.services.finder, c.req.query()))),
)

for (const facet of BROWSE_FACETS) {
  browseRoutes.get(browsePath(facet), async (c) =>
    renderPage(c, 'values', await viewValues(c.var.services.finder, facet)),
  )

  browseRoutes.get(`${browsePath(facet)}/:value`, async (c) => {
    const written = c.req.param('value')
    const page = await viewValue(c.var.services.finder, facet, written, c.req.query('page'))

    if (page.value !== written)
      return c.redirect(browsePath(facet, page.value) + new URL(c.req.url).search, 308)
    return renderPage(c, 'value', page)
  })
}
