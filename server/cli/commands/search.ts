import type { Command } from 'commander'
import type { SearchResult } from '../../../core/api/search.ts'
import type { BoardSummary } from '../../../core/boards/board.ts'
import type { TagFacet } from '../../../core/vocabulary/names.ts'
import { examples, wantsJson, withStore } from '../invocation.ts'
import { counted, print, printJson } from '../output.ts'
import { addFacetFlags, appendFlag, searchParameters } from '../query-flags.ts'
import { printTable } from '../table.ts'

const LONGEST_MODEL = 28

export function addSearchCommand(program: Command): void {
  const search = program
    .command('search')
    .description('Find boards. Repeat a facet for any of its values, and put - before a value to exclude it')
    .argument('[text...]', 'a question, a subject, or the name of a board or a model; typos are fine')
  addFacetFlags(search)
    .option(
      '--match <how>',
      'closest (the default): also boards that match part of the text; all: every word',
    )
    .option('--all <facet>', 'that facet needs every chosen value', appendFlag)
    .option('--origin <origin>', 'declared: count only what owners declared')
    .option('--show <what>', 'all: also copies, templates, non-boards and boards that are gone')
    .option('--sort <order>', 'relevance, popular, updated or name')
    .option('--page <n>', 'from 1')
    .option('--limit <n>', 'boards a page, 100 at most (default: 20)')
    .addHelpText(
      'after',
      examples(
        'search german speech recognition',
        'search --eval code --test private',
        'search --modality audio --judge humans --json',
      ),
    )
    .action(run)
}

async function run(words: string[], options: Record<string, unknown>, command: Command): Promise<void> {
  const { parseQuery } = await import('../../../core/search/query/parse.ts')
  const { createFinder } = await import('../../search/finder.ts')
  const { SavedIndex } = await import('../../search/saved/saved-index.ts')
  const query = parseQuery(searchParameters(words, options))
  const result = await withStore(command, async ({ store, settings, log }) => {
    const finder = createFinder(settings.search, log)
    try {
      await new SavedIndex(settings.dataFolder, log).load(store.db, finder)
      return await finder.search(query)
    } finally {
      await finder.close()
    }
  })
  if (wantsJson(command)) printJson(result)
  else printResult(result)
}

function printResult(result: SearchResult): void {
  const { total, complete, page, limit, boards, readings, folded, relaxations, nearMisses } = result
  const facets = ['modality', 'judge', 'test', 'submission'] as const
  const hasLeaders = boards.some(({ leader }) => leader)
  const hasMissing = boards.some(({ missing }) => missing.length > 0)
  const rows = boards.map((board) => [
    board.title,
    ...facets.map((facet) => valuesOf(board, facet)),
    ...(hasLeaders ? [describeLeader(board)] : []),
    ...(hasMissing ? [board.missing.join(', ') || '-'] : []),
    board.url ?? board.id,
  ])
  if (readings.some(({ label, words, found }) => label !== words || !found)) {
    print(
      `Read as: ${readings.map(({ label, found }) => (found ? label : `${label} (on no board)`)).join('; ')}`,
      '',
    )
  }
  if (rows.length) {
    const added = [...(hasLeaders ? ['LEADER'] : []), ...(hasMissing ? ['MISSING'] : [])]
    printTable(
      ['BOARD', ...facets.map((facet) => facet.toUpperCase()), ...added, 'ADDRESS'],
      rows,
      [40, 22, 14],
    )
    print('')
  }
  const first = (page - 1) * limit + 1
  const range = total > boards.length && boards.length ? `${first} to ${first + boards.length - 1} of ` : ''
  const remarks = [
    total ? `${range}${counted(total, 'board')}.` : 'No board matches.',
    complete < total && `${complete} with every word: --match all.`,
    page * limit < total && `Next: --page ${page + 1}.`,
    folded > 0 && `${folded} more folded away: --show all.`,
    rows.some((row) =>
      row
        .slice(1, 1 + facets.length)
        .join()
        .includes('?'),
    ) && '? marks an inferred tag.',
  ]
  print(
    remarks.filter(Boolean).join(' '),
    ...nearMisses.map(({ label, count }) => `Beside these: ${count} ${label}.`),
    ...relaxations.map(({ label, count }) => `Dropping ${label} brings back ${counted(count, 'board')}.`),
  )
}

function describeLeader({ leader }: BoardSummary): string {
  if (!leader) return '-'
  const score = Number(leader.score.toPrecision(6))
  const model =
    leader.model.length > LONGEST_MODEL ? `${leader.model.slice(0, LONGEST_MODEL - 1)}…` : leader.model
  return `${model}: ${score}${leader.selfReported ? ', self-reported' : ''} (${counted(leader.models, 'model')}, ${leader.date})`
}

function valuesOf({ tags }: BoardSummary, facet: TagFacet): string {
  const values = tags
    .filter((tag) => tag.facet === facet)
    .map(({ value, origin }) => value + (origin === 'inferred' ? '?' : ''))
  return values.join(', ') || '-'
}
