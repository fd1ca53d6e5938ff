import { For, type JSX, onMount } from 'solid-js'
import { FACETS } from '../../../core/vocabulary/facets.ts'
import { facetsWith } from '../../../core/vocabulary/names.ts'
import { formatNumber } from '../../ui/text/format.ts'
import { choiceOf, countOf, type SearchState, searchHref, withChoice } from './search-state.ts'

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 }

/** Makes a row of links one stop for Tab, walked with the arrow keys. Without a script, each is a stop. */
function walkWithArrows(row: HTMLElement): void {
  onMount(() => {
    const links = [...row.querySelectorAll('a')]
    const stopAt = (stop: EventTarget | null | undefined): void => {
      for (const link of links) link.tabIndex = link === stop ? 0 : -1
    }
    stopAt(links[0])
    row.addEventListener('focusin', (event) => stopAt(event.target))
    row.addEventListener('keydown', (event) => {
      const step = STEPS[event.key]
      if (!step || event.altKey || event.metaKey) return
      event.preventDefault()
      links.at((links.indexOf(event.target as HTMLAnchorElement) + step) % links.length)?.focus()
    })
  })
}

/** One-click filters under the search box. */
export function Shortcuts(props: { search: SearchState }): JSX.Element {
  return (
    <div class="shortcuts">
      <For each={facetsWith('shortcut')}>
        {(facet) => (
          <nav aria-label={`${FACETS[facet].label} shortcuts`}>
            <span class="shortcuts-name">{FACETS[facet].label}</span>
            <div role="toolbar" aria-label={FACETS[facet].label} ref={walkWithArrows}>
              <For each={FACETS[facet].values}>
                {({ value, label, meaning }) => {
                  const chosen = (): boolean => choiceOf(props.search, facet, value) === 'chosen'
                  const count = (): number => countOf(props.search, facet, value)
                  return (
                    <a
                      class={chosen() ? 'chip chosen' : count() === 0 ? 'chip muted' : 'chip'}
                      rel="nofollow"
                      href={searchHref(withChoice(props.search, facet, value, chosen() ? 'open' : 'chosen'))}
                      title={meaning}
                      aria-current={chosen() ? 'true' : undefined}
                    >
                      {label} <span class="count">{formatNumber(count())}</span>
                    </a>
                  )
                }}
              </For>
            </div>
          </nav>
        )}
      </For>
    </div>
  )
}
