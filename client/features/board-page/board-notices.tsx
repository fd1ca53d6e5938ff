import { type JSX, Show } from 'solid-js'
import type { StoredDetail } from '../../../core/api/boards.ts'
import { labelOf, meaningOf } from '../../../core/vocabulary/labels.ts'
import { OutsideLink } from '../../ui/outside-link.tsx'
import { boardPath } from '../../ui/text/paths.ts'
import { FOLD_LABELS } from '../boards/board-card.tsx'

/** What a visitor must know before anything else: that the board is folded, broken or retired. */
export function BoardNotices(props: { board: StoredDetail }): JSX.Element {
  const trouble = (): string | undefined =>
    props.board.facets.health.find((health) => health === 'broken' || health === 'retired')
  return (
    <>
      <Show when={props.board.folded}>
        {(folded) => (
          <div class="notice warn">
            <p>
              <strong>{FOLD_LABELS[folded().reason]}: folded out of search results.</strong>{' '}
              {folded().message}
            </p>
            <Show when={folded().original}>
              {(original) => (
                <p>
                  The original is <a href={boardPath(original().id)}>{original().title}</a>.
                </p>
              )}
            </Show>
            <Show when={folded().fix}>
              <p>If it is yours: {folded().fix}</p>
            </Show>
          </div>
        )}
      </Show>
      <Show when={trouble()}>
        {(health) => (
          <p class="notice warn">
            <span>
              <strong>{labelOf('health', health())}.</strong> {meaningOf('health', health())}.
            </span>
          </p>
        )}
      </Show>
      <Show when={props.board.successor}>
        <p class="notice">
          <span>
            Its successor is{' '}
            <Show when={props.board.successorBoard} fallback={<OutsideLink href={props.board.successor} />}>
              {(successor) => <a href={boardPath(successor().id)}>{successor().title}</a>}
            </Show>
            .
          </span>
        </p>
      </Show>
    </>
  )
}
