import type { Context } from 'hono'
import type { AppEnv } from '../services.ts'

/** For work on the serving thread that grows with the catalog. A client who asks for much of it has to wait. */
export async function inTurn<T>(c: Context<AppEnv>, work: () => T | Promise<T>): Promise<T> {
  await c.var.services.views.turn()
  return work()
}
