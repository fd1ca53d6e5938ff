import { createMemo, type JSX } from 'solid-js'
import { labelOf, meaningOf } from '../../../core/vocabulary/labels.ts'
import { type FacetName, UNKNOWN } from '../../../core/vocabulary/names.ts'
import { formatNumber } from '../../ui/text/format.ts'
import { type Choice, choiceOf, countOf, type SearchState, searchHref, withChoice } from './search-state.ts'

export interface FacetProps {
  search: SearchState
  facet: FacetName
}

/** Not a component, since a page has seventy, and making a component costs as much as the row. */
export function facetRow(search: SearchState, facet: FacetName, value: string): JSX.Element {
  const label = labelOf(facet, value)
  const meaning = meaningOf(facet, value)
  const count = createMemo(() => countOf(search, facet, value))
  const choice = (): Choice => choiceOf(search, facet, value)
  const excluded = createMemo(() => choice() === 'excluded')
  const query = (next: Choice): string => withChoice(search, facet, value, next)
  // Where no board has the value there is nothing to exclude, and each link repeats the whole search.
  const link = createMemo(() => {
    if (excluded()) return { href: searchHref(query('open')), title: `Stop excluding ${label}` }
    return count() > 0 ? { href: searchHref(query('excluded')), title: `Exclude ${label}` } : undefined
  })

  return (
    // It has no class, as a page has seventy of them.
    <div data-excluded={excluded() ? '' : undefined}>
      <label title={value === UNKNOWN ? meaning : undefined}>
        <input
          type="checkbox"
          name={facet}
          value={value}
          checked={choice() === 'chosen'}
          onChange={(event) => search.go(query(event.target.checked ? 'chosen' : 'open'))}
        />
        <span>{label}</span> <span>{formatNumber(count())}</span>{' '}
        <small>{value === UNKNOWN ? '' : meaning}</small>
      </label>
      {/* biome-ignore lint/a11y/useAnchorContent: its title names it, and its sign is drawn in CSS */}
      <a rel={link() && 'nofollow'} href={link()?.href} title={link()?.title} />
    </div>
  )
}
