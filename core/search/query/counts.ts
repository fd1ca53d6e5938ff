import { FACETS } from '../../vocabulary/facets.ts'
import { labelOf } from '../../vocabulary/labels.ts'
import { type FacetName, hasRole, NOT_APPLICABLE, UNKNOWN } from '../../vocabulary/names.ts'
import { cacheByValue } from './cache.ts'
import { formatQuery } from './format.ts'
import type { BoardQuery } from './query.ts'
import type { ChosenFilter, FacetCount } from './result.ts'

/** How many boards each value of a facet has. A list, as making a Map of hundreds costs more than counting. */
export type ValueCounts = [value: string, count: number][]

export function countOf(counts: ValueCounts, value: string): number {
  return counts.find((counted) => counted[0] === value)?.[1] ?? 0
}

const label = cacheByValue(labelOf)

// Joined, so that each is one piece in memory.
const rowStart = cacheByValue((facet, value) =>
  [JSON.stringify({ value, label: labelOf(facet, value) }).slice(0, -1), '"count":'].join(),
)

/** A closed facet lists all its values in order. An open one lists those of `counts`, then any others chosen. */
export function listCounts(facet: FacetName, counts: ValueCounts, query: BoardQuery): FacetCount[] {
  const rows: FacetCount[] = []
  eachListed(facet, counts, query, (value, count) => rows.push({ value, label: label(facet, value), count }))
  return rows
}

/** The same list as JSON. An answer has hundreds of rows, so each is joined from a ready start. */
export function countsJson(facet: FacetName, counts: ValueCounts, query: BoardQuery): string {
  let rows = ''
  eachListed(facet, counts, query, (value, count) => {
    rows += `${rows && ','}${rowStart(facet, value)}${count}}`
  })
  return `[${rows}]`
}

function eachListed(
  facet: FacetName,
  counts: ValueCounts,
  query: BoardQuery,
  add: (value: string, count: number) => void,
): void {
  const filtered = query.filters.filter((filter) => filter.facet === facet).map(({ value }) => value)
  const canBeNotApplicable = hasRole(facet, 'notForArenas') || filtered.includes(NOT_APPLICABLE)
  const reserved = canBeNotApplicable ? [NOT_APPLICABLE, UNKNOWN] : [UNKNOWN]
  const { closed, values } = FACETS[facet]
  if (closed) for (const { value } of values) add(value, countOf(counts, value))
  else {
    for (const counted of counts) if (!reserved.includes(counted[0])) add(counted[0], counted[1])
    for (const value of new Set(filtered.toSorted()))
      if (countOf(counts, value) === 0 && !reserved.includes(value)) add(value, 0)
  }
  for (const value of reserved) {
    const count = countOf(counts, value)
    if (closed || count > 0 || filtered.includes(value)) add(value, count)
  }
}

export function listFilters(query: BoardQuery): ChosenFilter[] {
  return query.filters.map((filter) => ({
    facet: filter.facet,
    value: filter.value,
    label: labelOf(filter.facet, filter.value),
    excluded: filter.excluded,
    without: formatQuery({ ...query, filters: query.filters.filter((other) => other !== filter), page: 1 }),
  }))
}
