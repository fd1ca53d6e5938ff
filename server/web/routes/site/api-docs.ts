import type { OpenAPIHono } from '@hono/zod-openapi'
import { VERSION } from '../../../base/version.ts'
import type { AppEnv } from '../../services.ts'
import { buildApiReference, type OpenApiDocument } from '../../shared/api-reference.ts'
import { inTurn } from '../../shared/in-turn.ts'
import { publicOrigin } from '../../shared/public-origin.ts'
import { renderPage } from '../../shared/render.ts'

const DESCRIPTION =
  'Errors are problem details (RFC 9457). Replies may gain fields and values, which clients must tolerate.'

/** Serves the OpenAPI document of the routes that `app` has, and the page that shows it. */
export function addApiDocs(app: OpenAPIHono<AppEnv>): void {
  let cached: object | undefined
  const document = (): object => {
    cached ??= app.getOpenAPI31Document({
      openapi: '3.1.0',
      info: { title: 'Boardfinder', version: VERSION, description: DESCRIPTION },
    })
    return cached
  }
  app.get('/api/openapi.json', (c) => c.json({ ...document(), servers: [{ url: publicOrigin(c) }] }))
  app.get('/docs/api', (c) =>
    inTurn(c, () =>
      renderPage(c, 'api', { ...buildApiReference(document() as OpenApiDocument), origin: publicOrigin(c) }),
    ),
  )
}
