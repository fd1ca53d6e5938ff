import { For, type JSX, Show } from 'solid-js'
import type { StoredDetail } from '../../../core/api/boards.ts'
import { OutsideLink } from '../../ui/outside-link.tsx'
import { Disclosure } from '../../ui/section.tsx'
import { OriginMark } from '../../ui/tag.tsx'
import { formatNumber } from '../../ui/text/format.ts'
import { ORIGIN_WORDS } from '../../ui/text/origins.ts'
import { boardPath } from '../../ui/text/paths.ts'
import { Ago } from '../../ui/time.tsx'

export function BoardReadme(props: { board: StoredDetail }): JSX.Element {
  return (
    <Show when={props.board.readmeHtml}>
      {(html) => (
        <Disclosure title="In its own words">
          {/* Sanitised on the server, and the page's policy runs no inline script. */}
          <div class="prose board-readme" innerHTML={html()} />
        </Disclosure>
      )}
    </Show>
  )
}

export function BoardSources(props: { board: StoredDetail }): JSX.Element {
  return (
    <Disclosure title="Where this comes from" count={props.board.sources.length}>
      <For each={props.board.sources} fallback={<p class="muted">No source lists it any more.</p>}>
        {(source) => (
          <div class="stack tight small">
            <p class="row">
              <strong>
                <OutsideLink href={source.url}>{source.label}</OutsideLink>
              </strong>
              <OriginMark origin={source.origin}>{ORIGIN_WORDS[source.origin].label}</OriginMark>
              <Show when={source.readAt}>
                {(at) => (
                  <span class="muted">
                    read <Ago at={at()} />
                  </span>
                )}
              </Show>
            </p>
            <p class="row board-written">
              <For each={source.tags} fallback={<span class="muted">It gives no tags.</span>}>
                {(tag) => <code>{tag}</code>}
              </For>
            </p>
          </div>
        )}
      </For>
      <Show when={props.board.evidence.length > 0}>
        <div class="small">
          <p class="muted">The curated tags were read in:</p>
          <For each={props.board.evidence}>{(url) => <OutsideLink href={url} class="board-link" />}</For>
        </div>
      </Show>
    </Disclosure>
  )
}

export function BoardCopies(props: { board: StoredDetail }): JSX.Element {
  const unlisted = (): number => props.board.copies - props.board.copyBoards.length
  return (
    <Show when={props.board.copies > 0}>
      <Disclosure title="Copies" count={props.board.copies}>
        <p class="small muted">These are folded under this board, and count in no search unless asked for.</p>
        <ul class="plain-list small board-copies">
          <For each={props.board.copyBoards}>
            {(copy) => (
              <li>
                <a class="board-link" href={boardPath(copy.id)}>
                  {copy.name ?? copy.title}
                </a>
              </li>
            )}
          </For>
          <Show when={unlisted() > 0}>
            <li class="muted">and {formatNumber(unlisted())} more</li>
          </Show>
        </ul>
      </Disclosure>
    </Show>
  )
}
