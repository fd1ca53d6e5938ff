import { createHash, timingSafeEqual } from 'node:crypto'
import type { Context } from 'hono'
import { LRUCache } from 'lru-cache'
import { LIMITS } from '../../../core/shared/limits.ts'
import { ForbiddenError, RateLimitedError, UnauthorisedError } from '../../base/errors.ts'
import type { AppEnv } from '../services.ts'
import { clientAddress } from './client-address.ts'

/** How many wrong tokens each client has sent, in the minute since its first. */
export type WrongTokens = LRUCache<string, number>

export function createWrongTokens(): WrongTokens {
  // With `max`, the room for all of them would be taken at once.
  return new LRUCache({ maxSize: 100_000, sizeCalculation: () => 1, ttl: 60_000 })
}

const digest = (text: string): Buffer => createHash('sha256').update(text).digest()

type Verdict = 'right' | 'wrong' | 'locked'

// A request may be asked several times, and its token counts once.
const verdicts = new WeakMap<Request, Verdict>()

/** Every check of the token or of a session ends here, so that none is a way round the limit on guesses. */
export function countAttempt(c: Context<AppEnv>, isRight: boolean): Verdict {
  const { wrongTokens } = c.var.services
  const client = clientAddress(c)
  const wrong = wrongTokens.get(client) ?? 0
  if (wrong >= LIMITS.wrongTokensPerMinute) return 'locked'
  if (!isRight) wrongTokens.set(client, wrong + 1, { noUpdateTTL: wrong > 0 })
  return isRight ? 'right' : 'wrong'
}

function checkToken(c: Context<AppEnv>, formToken?: string): Verdict {
  const { adminToken } = c.var.services.settings
  const given = formToken || /^Bearer +(.+)$/i.exec(c.req.header('authorization') ?? '')?.[1]
  const known = verdicts.get(c.req.raw)
  if (known || !adminToken || !given) return known ?? 'wrong'
  const verdict = countAttempt(c, timingSafeEqual(digest(given), digest(adminToken)))
  verdicts.set(c.req.raw, verdict)
  return verdict
}

/** Whether the request bears the admin token: as a header, or as `formToken` from a page's form. */
export function isOperator(c: Context<AppEnv>, formToken?: string): boolean {
  return checkToken(c, formToken) === 'right'
}

export function requireOperator(c: Context<AppEnv>, formToken?: string): void {
  const { settings, wrongTokens } = c.var.services
  const verdict = checkToken(c, formToken)
  if (verdict === 'right') return
  if (!settings.adminToken) {
    throw new ForbiddenError(
      'This needs the admin token, and none is set. Set BOARDFINDER_ADMIN_TOKEN, or use the command line.',
    )
  }
  if (verdict === 'wrong')
    throw new UnauthorisedError(formToken ? 'That is not the admin token.' : 'This needs the admin token.')
  const seconds = Math.max(1, Math.ceil(wrongTokens.getRemainingTTL(clientAddress(c)) / 1000))
  throw new RateLimitedError(`Too many wrong tokens. Try again in ${seconds} seconds.`, seconds)
}
