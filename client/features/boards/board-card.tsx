import { createMemo, For, type JSX, Show } from 'solid-js'
import { absentValue } from '../../../core/boards/arena.ts'
import type { BoardSummary, Folded, Tag } from '../../../core/boards/board.ts'
import { type Credit, STARTER_CREDIT } from '../../../core/boards/listing.ts'
import { FACETS } from '../../../core/vocabulary/facets.ts'
import { labelOf } from '../../../core/vocabulary/labels.ts'
import { METHOD_FACETS, SUBJECT_FACETS, type TagFacet, UNKNOWN } from '../../../core/vocabulary/names.ts'
import { HealthBadge } from '../../ui/health.tsx'
import { Icon } from '../../ui/icon.tsx'
import { OutsideLink } from '../../ui/outside-link.tsx'
import { keptHtml } from '../../ui/static-part.tsx'
import { TagMark } from '../../ui/tag.tsx'
import { formatAddress, plural } from '../../ui/text/format.ts'
import { boardPath } from '../../ui/text/paths.ts'
import { Ago } from '../../ui/time.tsx'
import { CardLeader } from './card-leader.tsx'
import './board-card.css'

/** Languages come last, as a board can have dozens. */
export const SUBJECTS_IN_ORDER = [
  ...SUBJECT_FACETS.filter((facet) => facet !== 'language'),
  'language',
] as const

const TAGS_PER_FACET = 3
const MORE_TAGS_NAMED = 12

export const FOLD_LABELS: Record<Folded['reason'], string> = {
  copy: 'Copy',
  template: 'Unchanged template',
  backend: 'Back end',
  not_leaderboard: 'Not a leaderboard',
  operator: 'Set aside',
  gone: 'Gone',
}

export function tagsOf(board: BoardSummary, facet: TagFacet): Tag[] {
  return board.tags.filter((tag) => tag.facet === facet)
}

/** What to say where a board has no value in a facet. */
export function absentLabel(board: BoardSummary, facet: TagFacet): string {
  const value = absentValue(facet, board.tags)
  return value === UNKNOWN ? 'Not stated' : labelOf(facet, value)
}

interface CardOptions {
  /** The tags that the reader asked for. They come first, so that they are not cut off. */
  wanted?: (tag: Tag) => boolean
}

/** A board as search results show it. A `preview` is not listed yet, so has no page to link to. */
export function BoardCard(
  props: CardOptions & { board: BoardSummary & { missing?: string[] }; preview?: boolean },
): JSX.Element {
  return (
    <article class="board-card panel">
      <div>
        <header>
          <h3>
            <Show when={!props.preview} fallback={props.board.title}>
              <a href={boardPath(props.board.id)}>{props.board.title}</a>
            </Show>
          </h3>
          <Show when={props.board.url}>
            {(url) => (
              <OutsideLink href={url()}>
                <span>{formatAddress(url()).replace('huggingface.co/spaces', 'hf.co/spaces')}</span>
              </OutsideLink>
            )}
          </Show>
        </header>
        <Show when={props.board.description}>
          <p>{props.board.description}</p>
        </Show>
        <CardLeader board={props.board} preview={props.preview} />
        <Subjects board={props.board} wanted={props.wanted} />
        <Show when={props.board.matchedTable}>
          <p class="small muted">
            <Icon name="table" /> Matches in its table <strong>{props.board.matchedTable}</strong>
          </p>
        </Show>
        <Show when={props.board.missing?.length}>
          <p class="card-missing">
            Does not match {props.board.missing?.map((words) => `“${words}”`).join(', ')}
          </p>
        </Show>
        <Activity board={props.board} />
      </div>
      <dl>
        <For each={METHOD_FACETS}>
          {(facet) => (
            <div>
              <dt>{FACETS[facet].label}</dt>
              <dd>
                <For each={tagsOf(props.board, facet)} fallback={absentLabel(props.board, facet)}>
                  {(tag) => <TagMark tag={tag} />}
                </For>
              </dd>
            </div>
          )}
        </For>
      </dl>
    </article>
  )
}

function Subjects(props: CardOptions & { board: BoardSummary }): JSX.Element {
  const order = (tag: Tag): number => (props.wanted?.(tag) ? 0 : 1)
  const groups = createMemo(() =>
    SUBJECTS_IN_ORDER.map((facet) => tagsOf(props.board, facet).sort((a, b) => order(a) - order(b))),
  )
  const shown = createMemo(() => groups().flatMap((tags) => tags.slice(0, TAGS_PER_FACET)))
  const rest = createMemo(() => groups().flatMap((tags) => tags.slice(TAGS_PER_FACET)))
  return (
    <Show when={shown().length > 0}>
      <p class="card-tags">
        <For each={shown()}>{(tag) => <TagMark tag={tag} />}</For>
        <Show when={rest().length > 0}>
          <span
            class="count"
            title={rest()
              .slice(0, MORE_TAGS_NAMED)
              .map((tag) => labelOf(tag.facet, tag.value))
              .concat(rest().length > MORE_TAGS_NAMED ? '…' : [])
              .join(', ')}
          >
            +{rest().length} more
          </span>
        </Show>
      </p>
    </Show>
  )
}

/** The board’s activity, and the lists that it was found in. */
function Activity(props: { board: BoardSummary }): JSX.Element {
  const credits = (): Credit[] => props.board.credits.filter(({ name }) => name !== STARTER_CREDIT.name)
  return (
    <p class="card-signs">
      <Show when={props.board.folded?.reason !== 'gone' && props.board.folded}>
        {(folded) => (
          <span class="badge warn" title={folded().message}>
            {FOLD_LABELS[folded().reason]}
          </span>
        )}
      </Show>
      <HealthBadge board={props.board} />
      <Show when={props.board.updatedAt}>
        {(at) => (
          <span>
            Updated <Ago at={at()} />
          </span>
        )}
      </Show>
      <Show when={props.board.likes}>{(likes) => <span>{plural(likes(), 'like')}</span>}</Show>
      <Show when={props.board.copies}>{(count) => <span>{plural(count(), 'copy', 'copies')}</span>}</Show>
      <Show when={credits().length > 0}>
        <span>
          Via{' '}
          <For each={credits()}>
            {(credit, index) => (
              <>
                {index() > 0 ? ', ' : ''}
                <OutsideLink href={credit.url}>{credit.name}</OutsideLink>
              </>
            )}
          </For>
        </span>
      </Show>
    </p>
  )
}

const plainCard = keptHtml((board: BoardSummary) => <BoardCard board={board} />)

/** Whether a wanted tag has to pass another of its facet. */
function movesTags({ tags }: BoardSummary, wanted: CardOptions['wanted']): boolean {
  return tags.some(
    (tag, at) =>
      wanted?.(tag) && tags.slice(0, at).some((earlier) => earlier.facet === tag.facet && !wanted(earlier)),
  )
}

export function BoardCards(props: CardOptions & { boards: BoardSummary[] }): JSX.Element {
  return (
    <ol class="plain-list board-cards">
      <For each={props.boards}>
        {(board) => (
          <li>
            {movesTags(board, props.wanted) ? (
              <BoardCard board={board} wanted={props.wanted} />
            ) : (
              plainCard(board)
            )}
          </li>
        )}
      </For>
    </ol>
  )
}
