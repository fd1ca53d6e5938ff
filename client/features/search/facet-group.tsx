import { createMemo, For, type JSX, Show } from 'solid-js'
import { FACETS } from '../../../core/vocabulary/facets.ts'
import { NOT_APPLICABLE, UNKNOWN } from '../../../core/vocabulary/names.ts'
import { withEntry } from '../../ui/state/query.ts'
import { type FacetProps, facetRow } from './facet-row.tsx'
import { LongList } from './long-list.tsx'
import { paramsOf, valuesOf } from './search-state.ts'

const isReserved = (value: string): boolean => value === UNKNOWN || value === NOT_APPLICABLE

export function FacetGroup(props: FacetProps & { startsOpen: boolean }): JSX.Element {
  const { label, closed, values: defined } = FACETS[props.facet]
  const counted = createMemo(() => valuesOf(props.search, props.facet))
  const inForce = createMemo(() =>
    props.search.data().filters.filter((filter) => filter.facet === props.facet),
  )
  // A closed facet keeps its order and its empty values, so that nothing moves under the pointer.
  const values = createMemo(() =>
    closed ? defined.map((entry) => entry.value) : counted().filter((value) => !isReserved(value)),
  )
  const needsAll = (): boolean => paramsOf(props.search).has('all', props.facet)
  const row = (value: string): JSX.Element => facetRow(props.search, props.facet, value)
  const open = props.startsOpen || inForce().length > 0 || paramsOf(props.search).has('more', props.facet)

  return (
    <details class="facet" open={open}>
      <summary class="chevron">
        {label}
        {inForce().length > 0 && (
          <span class="facet-chosen">
            {inForce().length}
            <span class="visually-hidden"> chosen</span>
          </span>
        )}
      </summary>
      <fieldset>
        <legend class="visually-hidden">{label}</legend>
        {closed ? (
          <For each={values()}>{row}</For>
        ) : (
          <LongList search={props.search} facet={props.facet} values={values()} row={row} />
        )}
        <For each={[NOT_APPLICABLE, UNKNOWN].filter((value) => counted().includes(value))}>{row}</For>
        <For each={inForce().filter(({ excluded }) => excluded)}>
          {({ value }) => <input type="hidden" name={props.facet} value={`-${value}`} />}
        </For>
        <Show when={needsAll() || inForce().filter((filter) => !filter.excluded).length > 1}>
          <label class="check facet-all">
            <input
              type="checkbox"
              name="all"
              value={props.facet}
              checked={needsAll()}
              onChange={(event) =>
                props.search.go(withEntry(props.search.query(), 'all', props.facet, event.target.checked))
              }
            />
            Needs all of those chosen
          </label>
        </Show>
      </fieldset>
    </details>
  )
}
