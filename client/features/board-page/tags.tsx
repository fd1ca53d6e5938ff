import { For, type JSX, Show } from 'solid-js'
import type { StoredDetail } from '../../../core/api/boards.ts'
import { absentValue } from '../../../core/boards/arena.ts'
import type { Tag } from '../../../core/boards/board.ts'
import { FACETS } from '../../../core/vocabulary/facets.ts'
import { labelOf, meaningOf } from '../../../core/vocabulary/labels.ts'
import { METHOD_FACETS } from '../../../core/vocabulary/names.ts'
import { Section } from '../../ui/section.tsx'
import { OriginMark } from '../../ui/tag.tsx'
import { ORIGIN_WORDS } from '../../ui/text/origins.ts'
import { searchPath } from '../../ui/text/paths.ts'
import { absentLabel, SUBJECTS_IN_ORDER, tagsOf } from '../boards/board-card.tsx'

/** Who judges, whether the tests are public, and how to submit. */
export function BoardMethod(props: { board: StoredDetail }): JSX.Element {
  return (
    <Section id="method" title="How it is run">
      <dl class="panel board-method">
        <For each={METHOD_FACETS}>
          {(facet) => (
            <div>
              <dt>{FACETS[facet].label}</dt>
              <For
                each={tagsOf(props.board, facet)}
                fallback={
                  <dd class="muted">
                    <span class="board-answer">{absentLabel(props.board, facet)}</span>
                    <p>{meaningOf(facet, absentValue(facet, props.board.tags))}</p>
                  </dd>
                }
              >
                {(tag) => (
                  <dd>
                    <a class="board-answer" href={searchPath([facet, tag.value])}>
                      {labelOf(facet, tag.value)}
                    </a>
                    <p>{meaningOf(facet, tag.value)}</p>
                    <p class="board-origin">
                      <Origin tag={tag} /> <Evidence tag={tag} />
                    </p>
                  </dd>
                )}
              </For>
            </div>
          )}
        </For>
      </dl>
    </Section>
  )
}

export function BoardSubjects(props: { board: StoredDetail }): JSX.Element {
  const unstated = SUBJECTS_IN_ORDER.filter((facet) => tagsOf(props.board, facet).length === 0)
  return (
    <Section id="tags" title="What it measures">
      <dl class="panel board-subjects">
        <For each={SUBJECTS_IN_ORDER}>
          {(facet) => (
            // All tags of a facet have the same origin.
            <Show when={tagsOf(props.board, facet)[0]}>
              {(first) => (
                <div>
                  <dt>{FACETS[facet].label}</dt>
                  <dd>
                    <ul class="plain-list">
                      <For each={tagsOf(props.board, facet)}>{(tag) => <Subject tag={tag} />}</For>
                    </ul>
                    <Origin tag={first()} />
                  </dd>
                </div>
              )}
            </Show>
          )}
        </For>
        <Show when={unstated.length > 0}>
          <div>
            <dt>Not stated</dt>
            <dd class="muted">{unstated.map((facet) => FACETS[facet].label).join(', ')}</dd>
          </div>
        </Show>
        <Show when={props.board.freeTags.length > 0}>
          <div>
            <dt>Other tags</dt>
            <dd class="muted">{props.board.freeTags.join(', ')}</dd>
          </div>
        </Show>
      </dl>
    </Section>
  )
}

function Subject(props: { tag: Tag }): JSX.Element {
  const meaning = (): string | undefined => meaningOf(props.tag.facet, props.tag.value)
  return (
    <li class={meaning() || props.tag.evidence ? 'explained' : undefined}>
      <a href={searchPath([props.tag.facet, props.tag.value])}>{labelOf(props.tag.facet, props.tag.value)}</a>
      <Show when={meaning()}>
        <span class="small muted">{meaning()}</span>
      </Show>
      <Evidence tag={props.tag} />
    </li>
  )
}

function Origin(props: { tag: Tag }): JSX.Element {
  return (
    <OriginMark origin={props.tag.origin} title={ORIGIN_WORDS[props.tag.origin].meaning}>
      {ORIGIN_WORDS[props.tag.origin].label}
    </OriginMark>
  )
}

function Evidence(props: { tag: Tag }): JSX.Element {
  return (
    <Show when={props.tag.evidence}>
      <span class="board-evidence">from {props.tag.evidence}</span>
    </Show>
  )
}
