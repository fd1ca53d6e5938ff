import { For, type JSX, Show } from 'solid-js'
import type { StoredDetail } from '../../../core/api/boards.ts'
import { labelOf } from '../../../core/vocabulary/labels.ts'
import { HealthBadge } from '../../ui/health.tsx'
import { OutsideLink } from '../../ui/outside-link.tsx'
import { Section } from '../../ui/section.tsx'
import { formatNumber } from '../../ui/text/format.ts'
import { boardPath } from '../../ui/text/paths.ts'
import { Ago, Day } from '../../ui/time.tsx'

function Fact(props: { name: string; when: unknown; children: JSX.Element }): JSX.Element {
  return (
    <Show when={props.when}>
      <dt>{props.name}</dt>
      <dd>{props.children}</dd>
    </Show>
  )
}

/** After a failed check the note goes on with the request's own error, which stays a click away. */
function HealthNote(props: { note: string }): JSX.Element {
  const [, summary, error] = /^([^.]*\blast (?:\d+ checks|check failed)\.) (.+)$/s.exec(props.note) ?? []
  return (
    <Show when={error} fallback={<p class="small muted">{props.note}</p>}>
      <details class="small muted">
        <summary>{summary}</summary>
        <p>{error}</p>
      </details>
    </Show>
  )
}

export function BoardFacts(props: { board: StoredDetail }): JSX.Element {
  const board = props.board
  // A known address is in its canonical spelling, which a link should not use where there is a better one.
  const links = board.addresses.length > 1 || !board.url ? board.addresses : [board.url]
  return (
    <Section id="facts" title="At a glance">
      <dl class="panel facts board-facts">
        <dt>Health</dt>
        <dd>
          <Show when={board.facets.health.length > 0} fallback={<span class="muted">Not known</span>}>
            <HealthBadge board={board} />
          </Show>
          <Show when={board.healthNote}>{(note) => <HealthNote note={note()} />}</Show>
        </dd>
        <Fact name="Updated" when={board.updatedAt}>
          <Day at={board.updatedAt ?? ''} />
        </Fact>
        <Fact name="Created" when={board.createdAt}>
          <Day at={board.createdAt ?? ''} />
        </Fact>
        <Fact name="Checked" when={board.checkedAt}>
          <Ago at={board.checkedAt ?? ''} />
        </Fact>
        <Fact name="Likes" when={board.likes !== null}>
          {formatNumber(board.likes ?? 0)}
        </Fact>
        <Fact name="Reports" when={board.facets.reports.length}>
          {board.facets.reports.map((value) => labelOf('reports', value)).join(', ')}
        </Fact>
        <Fact name="Licence" when={board.license}>
          {board.license}
        </Fact>
        <Fact name="Found at" when={links.length}>
          <For each={links}>{(address) => <OutsideLink href={address} class="board-link" />}</For>
        </Fact>
        <Fact name="Listed by" when={board.credits.length}>
          <For each={board.credits}>
            {(credit) => (
              <p>
                <OutsideLink href={credit.url}>{credit.name}</OutsideLink>
                {credit.license && ` (${credit.license})`}
              </p>
            )}
          </For>
        </Fact>
      </dl>
    </Section>
  )
}

export interface SimilarBoard {
  id: string
  title: string
  about: string | null
}

export function SimilarBoards(props: { boards: SimilarBoard[] }): JSX.Element {
  return (
    <Show when={props.boards.length > 0}>
      <Section id="similar" title="Similar boards">
        <ul class="plain-list board-similar">
          <For each={props.boards}>
            {(board) => (
              <li>
                <a href={boardPath(board.id)}>{board.title}</a>
                <p class="small muted">{board.about}</p>
              </li>
            )}
          </For>
        </ul>
      </Section>
    </Show>
  )
}
