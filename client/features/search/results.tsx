import { createEffect, createMemo, type JSX, on, Show } from 'solid-js'
import type { ModelHint } from '../../../core/api/models.ts'
import type { SearchResult } from '../../../core/api/search.ts'
import type { Tag } from '../../../core/boards/board.ts'
import { FeedLinks } from '../../ui/feed-link.tsx'
import { Pager } from '../../ui/pager.tsx'
import { edited, withParam } from '../../ui/state/query.ts'
import { StaticPart } from '../../ui/static-part.tsx'
import { OriginLegend } from '../../ui/tag.tsx'
import { plural } from '../../ui/text/format.ts'
import { searchFeeds, spreadsheetPath, withQuery } from '../../ui/text/paths.ts'
import { BoardCards } from '../boards/board-card.tsx'
import { ModelHintLine } from '../models/hint.tsx'
import { Chips, Offers } from './chips.tsx'
import { MatchNote } from './readings.tsx'
import { paramsOf, type SearchState, searchHref } from './search-state.ts'
import { RESULTS_HEADING, Toolbar } from './toolbar.tsx'

export function Results(props: { search: SearchState; hint: ModelHint | null }): JSX.Element {
  const result = props.search.data
  const first = result()
  const query = (): string => edited(props.search.query())

  const asked = createMemo(() => [...result().filters, ...result().readings.flatMap(({ values }) => values)])
  const wanted = (tag: Tag): boolean =>
    asked().some(({ facet, value }) => facet === tag.facet && value === tag.value)

  const cards = (): JSX.Element => <BoardCards boards={result().boards} wanted={wanted} />

  // New results start at their top. After the pager the keyboard goes there too; a filter keeps the focus.
  function showTop(now: SearchResult, before?: SearchResult): void {
    const heading = document.getElementById(RESULTS_HEADING)
    const focused = document.activeElement
    if (!heading || !before) return
    if (now.page !== before.page && focused?.matches('body, .pager a')) heading.focus()
    else if (focused?.closest('.filters') && heading.getBoundingClientRect().top < 0) heading.scrollIntoView()
  }
  createEffect(on(result, showTop))

  return (
    <section class="results stack" aria-label="Results" aria-busy={props.search.busy()}>
      <Toolbar search={props.search} />
      <Chips search={props.search} />
      <ModelHintLine text={paramsOf(props.search).get('q') ?? ''} initial={props.hint} />
      <Show when={props.search.error()}>
        <p class="notice bad" role="alert">
          {props.search.error()} These are the results from before.
        </p>
      </Show>
      <MatchNote search={props.search} />
      <Show when={result().total > 0} fallback={<NoResults search={props.search} />}>
        <Show when={result() === first} fallback={cards()}>
          {/* Cards need no script, so the browser keeps the server's and is not sent their boards. */}
          <StaticPart>{cards()}</StaticPart>
        </Show>
      </Show>
      <Pager
        page={result().page}
        limit={result().limit}
        total={result().total}
        href={(next) => searchHref(withParam(props.search.query(), 'page', next > 1 ? String(next) : ''))}
      />
      <footer class="results-footer">
        <OriginLegend />
        <FeedLinks feeds={searchFeeds(query())} />
        <p>
          Download as <a href={spreadsheetPath('/api/boards.csv', query())}>CSV</a> or{' '}
          <a href={withQuery('/api/boards.json', query())}>JSON</a>
        </p>
      </footer>
    </section>
  )
}

function NoResults(props: { search: SearchState }): JSX.Element {
  const result = props.search.data
  return (
    <div class="panel stack no-results">
      <h3>No board that we know of matches</h3>
      <Offers label="Drop" offers={result().relaxations}>
        {(offer) => (
          <>
            {offer.label} <span class="count">brings back {plural(offer.count, 'board')}</span>
          </>
        )}
      </Offers>
      <p class="small muted">
        Know one that is missing? <a href="/list">List it</a>, or <a href="/">start again</a>.
      </p>
    </div>
  )
}
