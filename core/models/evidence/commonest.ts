import { greatest } from 'd3-array'

/** The first of the items whose value most items have. */
export function commonest<T>(items: readonly T[], read: (item: T) => unknown): T | undefined {
  const byValue = new Map<unknown, { first: T; count: number }>()
  for (const item of items) {
    const value = read(item)
    const seen = byValue.get(value)
    if (seen) seen.count++
    else byValue.set(value, { first: item, count: 1 })
  }
  return greatest(byValue.values(), ({ count }) => count)?.first
}
