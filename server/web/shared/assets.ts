import { existsSync, readFileSync } from 'node:fs'
import { serveStatic } from '@hono/node-server/serve-static'
import { z } from 'zod'
import type { PageAssets } from '../../../client/entry-server.tsx'
import { memoized } from '../../../core/shared/memoized.ts'
import { packagePath } from '../../base/paths.ts'
import { createRouter } from './router.ts'

const ENTRY = 'client/entry-client.tsx'
const BUILT = packagePath('dist', 'client')

const FAVICON =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><rect width="24" height="24" rx="6" fill="#2a5fd6"/>' +
  '<path d="M6.5 7.5h11M6.5 12h7.5M6.5 16.5h4" stroke="#fff" stroke-width="2.4" stroke-linecap="round"/></svg>'

const manifestSchema = z.record(
  z.string(),
  z.object({
    file: z.string(),
    css: z.array(z.string()).default([]),
    imports: z.array(z.string()).default([]),
  }),
)

/** Empty where nothing is built, as in tests that run from source: pages then have no asset links. */
function readManifest(): z.infer<typeof manifestSchema> {
  const file = packagePath('dist', 'client', 'manifest.json')
  return existsSync(file) ? manifestSchema.parse(JSON.parse(readFileSync(file, 'utf8'))) : {}
}

const manifest = readManifest()

/** The built files that a page needs, shared ones first, so that its own styles win. */
export const assetsOf = memoized((source): PageAssets => {
  const seen = new Set<string>()
  const styles = new Set<string>()
  const preloads: string[] = []
  function visit(key: string): void {
    const chunk = manifest[key]
    if (!chunk || seen.has(key)) return
    seen.add(key)
    chunk.imports.forEach(visit)
    for (const file of chunk.css) styles.add(`/${file}`)
    if (key !== ENTRY) preloads.push(`/${chunk.file}`)
  }
  visit(ENTRY)
  visit(source)
  const entry = manifest[ENTRY]
  return { styles: [...styles], entry: entry && `/${entry.file}`, preloads }
})

export const assetRoutes = createRouter()

assetRoutes.get('/favicon.svg', (c) =>
  c.body(FAVICON, 200, { 'Content-Type': 'image/svg+xml', 'Cache-Control': 'public, max-age=86400' }),
)
assetRoutes.get('/favicon.ico', (c) => c.redirect('/favicon.svg', 301))

if (existsSync(BUILT)) {
  assetRoutes.get(
    '/assets/*',
    async (c, next) => {
      await next()
      // A file's name holds a hash of its content.
      if (c.res.ok) c.header('Cache-Control', 'public, max-age=31536000, immutable')
    },
    serveStatic({ root: BUILT, precompressed: true }),
  )
}
