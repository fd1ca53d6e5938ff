import { type JSX, Show } from 'solid-js'
import type { Agreement } from '../../../core/analysis/agreement.ts'
import type { ArenaResults } from '../../../core/api/arenas.ts'
import type { CheckResult, StoredDetail } from '../../../core/api/boards.ts'
import type { Changes, Standings } from '../../../core/api/standings.ts'
import type { Trust } from '../../../core/api/trust.ts'
import { ArenaProgress } from '../../features/arenas/progress.tsx'
import { ArenaDownloads, WinMatrix } from '../../features/arenas/tables.tsx'
import { BoardHeader } from '../../features/board-page/board-header.tsx'
import { BoardNotices } from '../../features/board-page/board-notices.tsx'
import { BoardCopies, BoardReadme, BoardSources } from '../../features/board-page/details.tsx'
import { BoardFacts, type SimilarBoard, SimilarBoards } from '../../features/board-page/facts.tsx'
import { ForOwners } from '../../features/board-page/for-owners.tsx'
import { BoardStandings } from '../../features/board-page/standings.tsx'
import { BoardMethod, BoardSubjects } from '../../features/board-page/tags.tsx'
import { StillTelling } from '../../features/board-page/telling.tsx'
import { ForSubmitters, HowToRead } from '../../features/board-page/trust.tsx'
import { definePage } from '../../ui/page.ts'
import { boardFeedPath, boardPath } from '../../ui/text/paths.ts'
import '../../features/board-page/board.css'

interface BoardData {
  board: StoredDetail
  similar: SimilarBoard[]
  standings: Standings
  changes: Changes | null
  trust: Trust
  /** For an arena that runs on this server. */
  arena: ArenaResults | null
  agreement: Agreement
  /** What "check now" found, on the page that answers it. */
  check?: CheckResult
}

declare module '../../ui/page.ts' {
  interface PageData {
    board: BoardData
  }
}

function BoardPage(props: { data: BoardData }): JSX.Element {
  const { board, standings, changes, trust, arena } = props.data
  return (
    <article class="stack board-page">
      <BoardHeader board={board} />
      <BoardNotices board={board} />
      <div class="with-aside">
        <div class="stack loose">
          <Show when={arena}>{(own) => <ArenaProgress results={own()} linksToResults />}</Show>
          <BoardMethod board={board} />
          <Show when={!arena || standings.tables.length > 0}>
            <BoardStandings standings={standings} changes={changes} />
          </Show>
          <Show when={arena}>
            {(own) => (
              <>
                <WinMatrix results={own()} />
                <ArenaDownloads id={own().id} />
              </>
            )}
          </Show>
          <BoardSubjects board={board} />
          <HowToRead trust={trust} />
          <StillTelling boardId={board.id} trust={trust} agreement={props.data.agreement} />
          <div class="stack tight">
            <BoardReadme board={board} />
            <BoardSources board={board} />
            <BoardCopies board={board} />
            <Show when={!arena}>
              <ForOwners board={board} check={props.data.check} />
            </Show>
          </div>
        </div>
        <div class="stack loose">
          <BoardFacts board={board} />
          <Show when={!arena}>
            <ForSubmitters trust={trust} />
          </Show>
          <SimilarBoards boards={props.data.similar} />
        </div>
      </div>
    </article>
  )
}

export default definePage<'board'>({
  view: BoardPage,
  interactive: true,
  head: ({ board }, { origin }) => ({
    title: board.title,
    description:
      board.description || `Who judges ${board.title}, whether its tests are public, and how to submit.`,
    canonical: boardPath(board.id),
    json: `/api${boardPath(board.id)}`,
    feeds: [{ title: `Changes to ${board.title}`, href: boardFeedPath(board.id) }],
    noindex: board.folded !== null,
    jsonLd: {
      '@context': 'https://schema.org',
      '@type': 'Dataset',
      name: board.title,
      description: board.description || undefined,
      url: origin + boardPath(board.id),
      sameAs: board.addresses,
      // Structured data cannot say that a tag is a guess, so guesses stay out of it.
      keywords: board.tags
        .filter((tag) => tag.origin !== 'inferred')
        .map((tag) => `${tag.facet}:${tag.value}`),
      dateModified: board.updatedAt ?? undefined,
    },
  }),
})
