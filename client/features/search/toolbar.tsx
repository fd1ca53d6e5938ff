import { For, type JSX, Show } from 'solid-js'
import { Icon } from '../../ui/icon.tsx'
import { edited, withParam } from '../../ui/state/query.ts'
import { formatNumber, plural } from '../../ui/text/format.ts'
import { withQuery } from '../../ui/text/paths.ts'
import { FILTERS_ELEMENT, Switch } from './filters.tsx'
import { countOf, paramsOf, type SearchState } from './search-state.ts'

export const RESULTS_HEADING = 'results'

/** How many boards match, and the switches and order that apply to them all. */
export function Toolbar(props: { search: SearchState }): JSX.Element {
  const folded = (): number => props.search.data().folded
  const filterCount = (): number => props.search.data().filters.length
  return (
    <div class="toolbar">
      <h2 id={RESULTS_HEADING} tabindex="-1" aria-live="polite" aria-atomic="true">
        {plural(props.search.data().total, 'board')}
      </h2>
      <div class="toolbar-switches">
        <Show when={countOf(props.search, 'standings', 'available') > 0}>
          <a rel="nofollow" href={withQuery('/consensus', edited(props.search.query()))}>
            Their consensus
          </a>
          <a href={withQuery('/shortlist', edited(props.search.query()))}>Shortlist</a>
        </Show>
        <Show when={folded() > 0 || paramsOf(props.search).has('show', 'all')}>
          <Switch
            search={props.search}
            name="show"
            value="all"
            title="Copies, unchanged templates, apps that rank no models, and boards that are gone"
          >
            {folded() > 0 ? `Show ${formatNumber(folded())} folded` : 'Show folded'}
          </Switch>
        </Show>
        <Switch
          search={props.search}
          name="origin"
          value="declared"
          title="Count only the tags that owners wrote themselves"
        >
          Declared tags only
        </Switch>
      </div>
      <button type="button" class="button small sheet-only" popovertarget={FILTERS_ELEMENT}>
        <Icon name="filter" />
        {filterCount() > 0 ? `Filters (${filterCount()})` : 'Filters'}
      </button>
      <Sort search={props.search} />
      <button type="submit" class="button small without-script">
        Apply
      </button>
    </div>
  )
}

const SORTS = { relevance: 'Best match', popular: 'Most popular', updated: 'Last updated', name: 'Name' }

function Sort(props: { search: SearchState }): JSX.Element {
  const usual = (): string => (paramsOf(props.search).get('q')?.trim() ? 'relevance' : 'popular')
  const current = (): string => paramsOf(props.search).get('sort') || usual()
  return (
    <select
      name="sort"
      aria-label="Sort by"
      onChange={(event) => props.search.go(withParam(props.search.query(), 'sort', event.target.value))}
    >
      <For each={Object.entries(SORTS)}>
        {([sort, label]) => (
          <Show when={sort !== 'relevance' || [usual(), current()].includes(sort)}>
            <option value={sort === usual() ? '' : sort} selected={sort === current()}>
              {label}
            </option>
          </Show>
        )}
      </For>
    </select>
  )
}
