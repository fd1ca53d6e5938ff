import type { JSX } from 'solid-js'
import { LIMITS } from '../../core/shared/limits.ts'
import { Icon } from './icon.tsx'

interface SearchBoxProps {
  ref?: HTMLInputElement
  value?: string
  label?: string
  placeholder?: string
  onBeforeInput?: (event: InputEvent) => void
  onInput?: () => void
}

/** The large text field named `q`, and its button. It belongs in a form. */
export function SearchBox(props: SearchBoxProps): JSX.Element {
  return (
    <div class="search-box">
      <Icon name="search" />
      <input
        type="search"
        name="q"
        aria-label={props.label ?? 'Search leaderboards'}
        placeholder={props.placeholder ?? 'Search by name, task or language'}
        autocomplete="off"
        spellcheck={false}
        maxlength={LIMITS.queryCharacters}
        ref={props.ref}
        value={props.value}
        onBeforeInput={(event) => props.onBeforeInput?.(event)}
        onInput={() => props.onInput?.()}
      />
      <button type="submit" class="button primary">
        Search
      </button>
    </div>
  )
}

/** A way into the search from any other page. */
export function SearchForm(): JSX.Element {
  return (
    <search>
      <form action="/">
        <SearchBox />
      </form>
    </search>
  )
}
