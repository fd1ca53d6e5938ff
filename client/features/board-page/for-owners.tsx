import { For, type JSX, Show } from 'solid-js'
import type { CheckResult, StoredDetail } from '../../../core/api/boards.ts'
import { distinctProblems } from '../../../core/shared/problem.ts'
import { CodeBlock } from '../../ui/code-block.tsx'
import { Problems } from '../../ui/problems.tsx'
import { Disclosure } from '../../ui/section.tsx'
import { useSite } from '../../ui/site.tsx'
import { plural } from '../../ui/text/format.ts'
import { boardPath, withQuery } from '../../ui/text/paths.ts'
import { Ago } from '../../ui/time.tsx'

function toneOf({ outcome }: CheckResult, isFaulty: boolean): string {
  if (outcome === 'failed') return 'bad'
  return (outcome === 'changed' || outcome === 'unchanged') && !isFaulty ? 'good' : 'warn'
}

export function ForOwners(props: { board: StoredDetail; check?: CheckResult }): JSX.Element {
  const path = boardPath(props.board.id)
  const address = useSite().origin + path
  const problems = distinctProblems([...(props.check?.problems ?? []), ...props.board.problems])
  const answers = new URLSearchParams([
    ['for', props.board.tagBlockFor],
    ...props.board.tags.map((tag) => [tag.facet, tag.value]),
  ]).toString()
  const isFaulty = problems.some(({ severity }) => severity !== 'notice')

  return (
    <div id="owners">
      <Disclosure
        title={problems.length > 0 ? `For its owner: ${plural(problems.length, 'problem')}` : 'For its owner'}
        open={props.check !== undefined}
      >
        <form class="row" method="post" action={`${path}#owners`}>
          <button type="submit" class="button">
            Check now
          </button>
          <span class="small muted">
            Reads the board's metadata again.{' '}
            <a href={`${withQuery('/list', answers)}#questions`}>Edit its tags</a> first, if they are wrong or
            missing.
          </span>
        </form>
        <Show when={props.check}>
          {(check) => (
            <p class={`notice ${toneOf(check(), isFaulty)}`} role="status">
              {check().message}
            </p>
          )}
        </Show>
        <Show when={problems.length > 0}>
          <h3>Problems</h3>
          <Problems problems={problems} />
        </Show>
        <Show when={props.board.log.length > 0}>
          <h3>What crawls read and changed</h3>
          <dl class="facts">
            <For each={props.board.log}>
              {(event) => (
                <>
                  <dt>
                    <Ago at={event.at} />
                  </dt>
                  <dd>{event.message}</dd>
                </>
              )}
            </For>
          </dl>
        </Show>
        <h3>Badge</h3>
        <p>
          <img
            class="board-badge"
            src={`${path}/badge.svg`}
            alt="This board's badge"
            height="20"
            loading="lazy"
          />
        </p>
        <CodeBlock
          caption="Markdown for its README"
          code={`[![Boardfinder](${address}/badge.svg)](${address})`}
          copy
        />
        <p class="small muted">
          To leave the directory, add the tag <code>boardfinder:ignore</code>, and check now.
        </p>
      </Disclosure>
    </div>
  )
}
