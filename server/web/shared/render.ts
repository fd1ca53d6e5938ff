import type { Context } from 'hono'
import type { ContentfulStatusCode } from 'hono/utils/http-status'
import { type PageData, type PageName, renderDocument } from '../../../client/entry-server.tsx'
import { withBytes } from '../middleware/cacheable.ts'
import type { AppEnv } from '../services.ts'
import { assetsOf } from './assets.ts'
import { publicOrigin } from './public-origin.ts'

const MINUTE_MS = 60_000

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "form-action 'self'",
  "base-uri 'none'",
].join('; ')

/** Answers with the page in `client/pages/FOLDER/NAME.page.tsx`. */
export function renderPage<Name extends PageName>(
  c: Context<AppEnv>,
  name: Name,
  data: PageData[Name],
  options: { status?: number } = {},
): Response {
  const url = new URL(c.req.url)
  const site = {
    origin: publicOrigin(c),
    path: url.pathname,
    query: url.searchParams.toString(),
    // The end of this minute, so that an unchanged page keeps its ETag until then.
    now: new Date(Math.ceil(Date.now() / MINUTE_MS) * MINUTE_MS).toISOString(),
  }
  // In a frame, an operator could be tricked into pressing a button.
  const framer = !c.req.path.startsWith('/admin') && c.var.services.settings.embeddedIn
  const body = bytesOf(renderDocument(name, data, site, assetsOf))
  const reply = c.body(body, (options.status ?? 200) as ContentfulStatusCode, {
    'Content-Type': 'text/html; charset=UTF-8',
    'Content-Security-Policy': `${CONTENT_SECURITY_POLICY}; frame-ancestors ${framer || "'none'"}`,
    'Referrer-Policy': 'same-origin',
    'X-Content-Type-Options': 'nosniff',
  })
  return withBytes(reply, body)
}

let room = Buffer.alloc(0)

/** `Buffer.from` goes through the text twice, first to count its bytes. That is a twentieth of a page's time. */
function bytesOf(html: string): Buffer<ArrayBuffer> {
  if (room.length < 3 * html.length) room = Buffer.allocUnsafeSlow(3 * html.length)
  return Buffer.from(room.subarray(0, room.write(html)))
}
