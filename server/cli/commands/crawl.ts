import type { Command } from 'commander'
import type { Waiting } from '../../../core/api/sources.ts'
import { InputError } from '../../../core/shared/input-error.ts'
import { clockTime } from '../../../crawlers/http/quota.ts'
import type { CrawlObserver } from '../../jobs/crawl.ts'
import type { SourceReport } from '../../sources/crawl-source.ts'
import { examples, interruption, limitHeapGrowth, wantsJson, withStore } from '../invocation.ts'
import { counted, describeProblem, note, print, printJson } from '../output.ts'
import { terminal } from '../terminal.ts'

/** More than a server's, since there is no index to hold, and collecting less often saves a tenth of the time. */
const HEAP_GROWTH_PERCENT = 150
const PROGRESS_MS = 1000
const PROBLEMS_SHOWN = 5

export function addCrawlCommand(program: Command): void {
  program
    .command('crawl')
    .description('Crawl now and to the end, also while a server runs on the same data')
    .argument('[ids...]', 'the sources to crawl (default: all)')
    .option('--wait', 'wait out every rate limit, not only those of about a minute')
    .addHelpText('after', examples('crawl', 'crawl --wait', 'crawl hub-spaces', 'crawl --offline'))
    .action(run)
}

async function run(ids: string[], { wait }: { wait?: boolean }, command: Command): Promise<void> {
  const { crawlToEnd } = await import('../../jobs/crawl-to-end.ts')
  const { viewWaiting } = await import('../../sources/waiting.ts')
  const { LONGEST_WAIT_MS } = await import('../../../crawlers/http/pacer.ts')
  const { listSources } = await import('../../catalog/sources.ts')
  limitHeapGrowth(HEAP_GROWTH_PERCENT)
  const json = wantsJson(command)
  const write = json ? note : print
  const { reports, waiting } = await withStore(
    command,
    async (context) => {
      const sources = await listSources(context.store.db)
      for (const id of ids) {
        const source = sources.find((known) => known.id === id)
        if (!source)
          throw new InputError(`There is no source with the id ${id}. See: boardfinder sources list`)
      }
      if (sources.length === 0) note('There are no sources. Add one with: boardfinder sources add URL')
      await context.deriver.upgrade()
      const isPicked = ({ id }: { id: string }): boolean => ids.length === 0 || ids.includes(id)
      const progress = progressPrinter(write)
      const reports = await crawlToEnd(context, isPicked, progress, {
        longestPauseMs: wait ? Infinity : LONGEST_WAIT_MS,
        async onPause(until) {
          for (const one of await viewWaiting(context.store.db)) note(describeWaiting(one))
          note(`Going on at ${clockTime(until)}. Ctrl-C keeps what has been read.`)
        },
      })
      progress.flush()
      return { reports, waiting: await viewWaiting(context.store.db) }
    },
    interruption(),
  )
  const unapproved = ids.find((id) => !reports.some((report) => report.id === id))
  if (unapproved)
    throw new InputError(`${unapproved} waits for an operator. Run: boardfinder admin approve ${unapproved}`)
  for (const one of waiting) write(describeWaiting(one))
  if (waiting.some(({ until }) => until) || reports.some(({ status }) => status === 'paused'))
    write('A running server goes on by itself. Otherwise run this again later, or with --wait.')
  if (json) printJson({ sources: reports, waiting })
  if (reports.some(({ status }) => status === 'failed' || status === 'unreachable')) terminal().exitCode = 1
}

function describeWaiting({ message, until, examples, boardCount }: Waiting): string {
  const titles = examples.map(({ title }) => title).join(', ')
  const more = boardCount > examples.length ? ` and ${boardCount - examples.length} more` : ''
  return `${until ? 'paused' : 'skipped'}: ${message}${titles && ` (${titles}${more})`}`
}

/** Prints a line a second for each stage. `flush` prints the last ones held back, or a count would stay too low. */
function progressPrinter(write: (line: string) => void): CrawlObserver & { flush(): void } {
  const lastShown = new Map<string, number>()
  const heldBack = new Map<string, string>()
  return {
    flush() {
      for (const [stage, message] of heldBack) note(`${stage}: ${message}`)
    },
    onWait: () => note('Another crawl is running on this data. Waiting for it to finish…'),
    onProgress(stage, message) {
      heldBack.set(stage, message)
      if (Date.now() - (lastShown.get(stage) ?? 0) < PROGRESS_MS) return
      heldBack.delete(stage)
      lastShown.set(stage, Date.now())
      note(`${stage}: ${message}`)
    },
    onSource(report) {
      heldBack.delete(report.id)
      write(`${report.id}: ${outcomeOf(report)}`)
      for (const problem of report.problems.slice(0, PROBLEMS_SHOWN)) write(`  ${describeProblem(problem)}`)
      const more = report.problems.length - PROBLEMS_SHOWN
      if (more > 0) write(`  and ${counted(more, 'more problem')}: see the Sources page, or add --json`)
    },
  }
}

function outcomeOf({ status, listings, changed, removed, error }: SourceReport): string {
  if (status === 'skipped') return 'skipped, because it is on the network'
  if (status === 'ok') return `${counted(listings, 'listing')}, ${changed} new or changed, ${removed} removed`
  if (status === 'paused')
    return `paused after ${counted(listings, 'listing')}; the next crawl carries on. ${error}`
  return `${status}, and nothing was removed. ${error}`
}
