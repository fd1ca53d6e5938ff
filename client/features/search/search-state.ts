import type { ChosenFilter, SearchResult } from '../../../core/api/search.ts'
import { FACETS } from '../../../core/vocabulary/facets.ts'
import { FACET_NAMES, type FacetName } from '../../../core/vocabulary/names.ts'
import type { AddressState } from '../../ui/state/address-state.ts'
import { edited } from '../../ui/state/query.ts'
import { withQuery } from '../../ui/text/paths.ts'

export type SearchState = AddressState<SearchResult>

const PLAIN_VALUE = /^[\w-]+$/

let parsed = { query: '', params: new URLSearchParams(), unpaged: '' }

/** Every row of every facet asks, so the last query's are kept. */
function parsedOf(search: SearchState): typeof parsed {
  const query = search.query()
  if (query !== parsed.query) parsed = { query, params: new URLSearchParams(query), unpaged: edited(query) }
  return parsed
}

export function paramsOf(search: SearchState): Pick<URLSearchParams, 'get' | 'getAll' | 'has'> {
  return parsedOf(search).params
}

export function filterOf(search: SearchState, facet: FacetName, value: string): ChosenFilter | undefined {
  return search.data().filters.find((filter) => filter.facet === facet && filter.value === value)
}

export type Choice = 'chosen' | 'excluded' | 'open'

/** The address decides until its reply is in, so that no tick outlasts it on a slow connection. */
export function choiceOf(search: SearchState, facet: FacetName, value: string): Choice {
  const params = paramsOf(search)
  const filter = filterOf(search, facet, value)
  if (search.stale() && !params.get('q')?.includes(`${facet}:${value}`)) {
    if (params.has(facet, `-${value}`)) return 'excluded'
    return params.has(facet, value) ? 'chosen' : 'open'
  }
  if (!filter) return 'open'
  return filter.excluded ? 'excluded' : 'chosen'
}

/** The search with its text and order, but no filter. */
export function withoutFilters(search: SearchState): string {
  // In a filter's `without`, filters that were typed into the text have become parameters.
  return edited(search.data().filters[0]?.without ?? search.query(), (params) => {
    for (const name of [...FACET_NAMES, 'all']) params.delete(name)
  })
}

/** The search with one value chosen, excluded or left open. */
export function withChoice(search: SearchState, facet: FacetName, value: string, choice: Choice): string {
  const { params, unpaged } = parsedOf(search)
  const entry = choice === 'excluded' ? `-${value}` : value
  const written = params.has(facet, value) || params.has(facet, `-${value}`)
  const filter = filterOf(search, facet, value)
  // Nearly all of a page's hundred links only add a plain word.
  if (!written && !filter && choice !== 'open' && PLAIN_VALUE.test(value))
    return `${unpaged}${unpaged && '&'}${facet}=${entry}`
  // Only the server can take out a filter that was typed into the text, or spelt another way.
  const query = written || search.stale() ? search.query() : (filter?.without ?? search.query())
  return edited(query, (next) => {
    next.delete(facet, value)
    next.delete(facet, `-${value}`)
    if (choice !== 'open') next.append(facet, entry)
  })
}

export function countOf(search: SearchState, facet: FacetName, value: string): number {
  return search.data().facets[facet].find((entry) => entry.value === value)?.count ?? 0
}

/** A facet's values, with any that is in force though no board has it. */
export function valuesOf(search: SearchState, facet: FacetName): string[] {
  const values = search.data().facets[facet].map(({ value }) => value)
  for (const filter of search.data().filters)
    if (filter.facet === facet && !values.includes(filter.value)) values.push(filter.value)
  return values
}

export function searchHref(query: string): string {
  return withQuery('/', query)
}

export function describeFilter({ facet, label, excluded }: ChosenFilter): string {
  return `${FACETS[facet].label}: ${excluded ? 'not ' : ''}${label}`
}
