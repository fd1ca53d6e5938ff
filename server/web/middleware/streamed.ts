import { pipeline, Readable } from 'node:stream'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { createGzip } from 'node:zlib'
import type { Context } from 'hono'
import type { Views } from '../../jobs/views/cached.ts'
import type { AppEnv } from '../services.ts'
import { acceptsGzip } from './cacheable.ts'

/** A long download, made piece by piece as the client reads it. */
export function streamed(
  c: Context<AppEnv>,
  pieces: AsyncIterable<string>,
  given: Record<string, string>,
): Response {
  const plain = Readable.from(inTurns(c.var.services.views, pieces), { objectMode: false })
  const compresses = acceptsGzip(c.req.header('accept-encoding'))
  // A failure destroys the stream, which cuts the reply off.
  const body = compresses ? pipeline(plain, createGzip(), () => undefined) : plain
  const headers = {
    ...given,
    vary: 'Accept-Encoding',
    'transfer-encoding': 'chunked',
    ...(compresses && { 'content-encoding': 'gzip' }),
  }
  return new Response(Readable.toWeb(body) as ReadableStream, { headers })
}

async function* inTurns(views: Views, pieces: AsyncIterable<string>): AsyncGenerator<string> {
  await views.turn()
  for await (const piece of pieces) {
    yield piece
    await nextTurn()
    await views.turn()
  }
}
