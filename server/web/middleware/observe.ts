import type { Context, MiddlewareHandler } from 'hono'
import { routePath } from 'hono/route'
import type { AppEnv, Services } from '../services.ts'
import { clientAddress } from '../shared/client-address.ts'
import { isOperator } from '../shared/operator.ts'

/** The outermost middleware: gives routes their services, then counts the request and, if set to, logs it. */
export function observeRequests(services: Services): MiddlewareHandler<AppEnv> {
  const { metrics, log, settings } = services
  return async (c, next) => {
    const start = performance.now()
    c.set('services', servicesFor(c, services))
    await next()
    // Not c.header(), which copies a finished reply.
    c.res.headers.set('x-content-type-options', 'nosniff')
    const { status } = c.res
    const ms = performance.now() - start
    metrics.observeRequest(routePath(c), status, ms / 1000)
    if (!settings.logsRequests) return
    const { method, path } = c.req
    log.info(`${method} ${path} ${status}`, {
      method,
      route: routePath(c),
      status,
      ms: Number(ms.toFixed(1)),
    })
  }
}

/** What a request asks of other threads is counted against its client. */
function servicesFor(c: Context<AppEnv>, services: Services): Services {
  const { worker, workerOf, viewsOf } = services
  const views = () => viewsOf(clientAddress(c))
  return {
    ...services,
    views: {
      run: (name, ...args) => views().run(name, ...args),
      keep: services.views.keep,
      respond: (request) => views().respond(request),
      turn: () => views().turn(),
    },
    worker: {
      run: (name, ...args) => (isOperator(c) ? worker : workerOf(clientAddress(c))).run(name, ...args),
    },
  }
}
