import { type JSX, Show } from 'solid-js'
import type { StoredDetail } from '../../../core/api/boards.ts'
import { isArena } from '../../../core/boards/arena.ts'
import { labelOf } from '../../../core/vocabulary/labels.ts'
import { FeedLink } from '../../ui/feed-link.tsx'
import { Icon } from '../../ui/icon.tsx'
import { OutsideLink } from '../../ui/outside-link.tsx'
import { PageHeader } from '../../ui/page-header.tsx'
import { boardFeedPath } from '../../ui/text/paths.ts'

export function BoardHeader(props: { board: StoredDetail }): JSX.Element {
  const location = (): string => {
    const host = props.board.facets.host.find((value) => value !== 'web')
    return [host && labelOf('host', host), props.board.name].filter(Boolean).join(' · ')
  }
  return (
    <div class="board-header">
      <PageHeader
        title={props.board.title}
        eyebrow={
          <span>
            <a href="/">Boards</a>
            {location() && ` / ${location()}`}
          </span>
        }
      >
        {props.board.description}
      </PageHeader>
      <p class="row">
        <Show when={props.board.url}>
          <OutsideLink href={props.board.url} class="button primary">
            {isArena(props.board.tags) ? 'Open the arena' : 'Open the board'} <Icon name="external" />
          </OutsideLink>
        </Show>
        <Show when={props.board.submit?.url}>
          <OutsideLink href={props.board.submit?.url} class="button">
            Submit
          </OutsideLink>
        </Show>
        <Show when={props.board.paper}>
          <OutsideLink href={props.board.paper} class="button">
            Paper
          </OutsideLink>
        </Show>
        <FeedLink href={boardFeedPath(props.board.id)} class="button">
          Feed
        </FeedLink>
      </p>
    </div>
  )
}
