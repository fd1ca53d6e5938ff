const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec']

const SPANS: [unit: string, seconds: number][] = [
  ['year', 365 * 86_400],
  ['month', 30 * 86_400],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
]

const NUMBERS = new Intl.NumberFormat('en-US')

export function formatNumber(value: number): string {
  // Most are small counts, which Intl would write the same at many times the cost.
  return Object.is(value, value >>> 0) && value < 1000 ? String(value) : NUMBERS.format(value)
}

/** `plural(1200, 'board')` is "1,200 boards". */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`
}

/** "a, b and c". */
export function listOf(items: string[]): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`
}

/** "3 Feb 2026". In UTC and without `Intl`, so that the server and every browser agree. */
export function formatDate(iso: string): string {
  const date = new Date(iso)
  if (Number.isNaN(date.getTime())) return iso
  return `${date.getUTCDate()} ${MONTHS[date.getUTCMonth()]} ${date.getUTCFullYear()}`
}

/** "3 days ago", or "in 5 hours". */
export function formatRelative(iso: string, now: string): string {
  const seconds = (Date.parse(now) - Date.parse(iso)) / 1000
  if (Number.isNaN(seconds)) return iso
  const span = SPANS.find(([, size]) => Math.abs(seconds) >= size)
  if (!span) return seconds < -5 ? 'within a minute' : 'just now'
  const amount = plural(Math.floor(Math.abs(seconds) / span[1]), span[0])
  return seconds < 0 ? `in ${amount}` : `${amount} ago`
}

/** An address as people say it: no scheme, `www.` or final slash. */
export function formatAddress(url: string): string {
  return url.replace(/^https?:\/\/(www\.)?/i, '').replace(/\/$/, '')
}
