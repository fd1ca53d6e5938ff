import { CsvError, type Options, parse } from 'csv-parse/sync'
import { LIMITS } from '../../../../core/shared/limits.ts'
import { cellFromText } from '../cells/cells.ts'
import { readFigure } from '../cells/numbers.ts'
import { nameHeaderStrength, normaliseHeader } from '../columns/headers.ts'
import type { Grid } from '../grid.ts'
import { checkBytes, checkSize, UnreadableError } from '../reading.ts'
import { numberedHeaders } from './records.ts'
import { createVoteCounter, type VoteCounter } from './votes.ts'

/** Commas last: where they fit no better than semicolons, they are decimal commas. */
const DELIMITERS = ['\t', ';', '|', ',']
const SAMPLE_ROWS = 40
const SAMPLE_CHARACTERS = 500_000
const EXCEL_HINT = /^"?sep=(.)"?\r?\n/i

const LENIENT: Options = {
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
  record_delimiter: '\n',
  comment: '# ',
  comment_no_infix: true,
}

function filled(row: readonly string[]): number {
  return row.filter((field) => field.trim()).length
}

/** The commonest width of rows that have several fields, and how many rows have it. */
function usualWidth(widths: number[]): { width: number; rows: number } {
  const counted = widths
    .filter((width) => width > 1)
    .map((width) => ({ width, rows: widths.filter((other) => other === width).length }))
  return counted.sort((a, b) => b.rows - a.rows || b.width - a.width)[0] ?? { width: 0, rows: 0 }
}

/** The first rows, and the line on which each ends. */
function sample(text: string, delimiters: string[]): { delimiter: string; rows: string[][]; ends: number[] } {
  const start = text.slice(0, SAMPLE_CHARACTERS)
  const present = delimiters.filter((delimiter) => start.includes(delimiter))
  const tries = (present.length > 0 ? present : delimiters).map((delimiter) => {
    const ends: number[] = []
    const rows = parse(start, {
      ...LENIENT,
      delimiter,
      to: SAMPLE_ROWS,
      skip_records_with_error: true,
      on_record: (row, { lines }) => {
        ends.push(lines)
        return row
      },
    })
    return { delimiter, rows, ends, fit: usualWidth(rows.map((row) => row.length)).rows }
  })
  return tries.reduce((best, next) => (next.fit > best.fit ? next : best))
}

/** The header's index below any title rows. `isMissing` says that this row is really the first row of data. */
function locateHeader(rows: string[][]): { position: number; isMissing: boolean } {
  const { width } = usualWidth(rows.map(filled))
  const isWide = (row: string[]): boolean => filled(row) >= Math.max(2, width - 1, width * 0.6)
  const isNamed = (row: string[]): boolean =>
    row
      .map((field) => normaliseHeader(field.slice(0, 100)))
      .some((words) => words === 'name' || nameHeaderStrength(words) === 3)
  const isData = (row: string[]): boolean => row.some((field) => readFigure(field.trim()))
  const firstData = rows.findIndex((row) => isWide(row) && isData(row) && !isNamed(row))
  const above = firstData < 0 ? rows : rows.slice(0, firstData)
  const named = above.findLastIndex((row) => filled(row) > 1 && (isNamed(row) || createVoteCounter(row)))
  const unnamed = firstData < 0 ? rows.findIndex(isWide) : above.findLastIndex(isWide)
  const position = named >= 0 ? named : unnamed
  if (position >= 0) return { position, isMissing: false }
  const first = Math.max(
    0,
    rows.findIndex((row) => row.length > 1 && filled(row) > 0),
  )
  const [name, ...rest] = rows[first] ?? []
  return { position: first, isMissing: Boolean(name) && rest.every((field) => readFigure(field.trim())) }
}

/** The header among a sheet's first rows. Columns that have none are numbered. */
export function findHeader(rows: string[][]): { position: number; isMissing: boolean; headers: string[] } {
  const { position, isMissing } = locateHeader(rows)
  const first = rows[position] ?? []
  return { position, isMissing, headers: isMissing ? numberedHeaders(first) : first }
}

/**
 * The parser builds an error for each row of another width than its first, which costs many times what a row
 * does. So it must start at the header, it skips blank lines, and the other such rows are limited.
 */
function eachRow(
  text: string,
  options: { delimiter: string; from_line: number; from: number },
  width: number,
  take: (row: string[], isAfterBlank: boolean) => void,
): void {
  let [blanks, ragged] = [0, 0]
  const takeRow = (row: string[], blanksSoFar: number): null => {
    if (row.length !== width && ++ragged > LIMITS.raggedRows) {
      throw new UnreadableError(
        `Over ${LIMITS.raggedRows.toLocaleString('en')} rows have more or fewer fields than the header's ${width}, which is the limit. Give each row a field for every column.`,
      )
    }
    take(row, blanksSoFar > blanks)
    blanks = blanksSoFar
    return null
  }
  // With no quotation marks to mind, splitting takes a tenth of the parser's time.
  if (!text.includes('"')) {
    let [line, records, empty] = [0, 0, 0]
    for (const [content] of text.matchAll(/(?<=^|\n)[^\n]*/g)) {
      if (++line < options.from_line || content.startsWith('# ')) continue
      if (!content.trim()) empty++
      else if (++records >= options.from) takeRow(content.split(options.delimiter), empty)
    }
    return
  }
  try {
    parse(text, {
      ...LENIENT,
      ...options,
      skip_empty_lines: true,
      on_record: (row, { empty_lines }) => takeRow(row, empty_lines),
    })
  } catch (error) {
    if (!(error instanceof CsvError)) throw error
    throw new UnreadableError(`It is not valid CSV: ${error.message}. Check its quotation marks.`)
  }
}

/** CSV, TSV and the like, as spreadsheets save them. Votes are counted as they are read, and never held. */
export function readDelimited(whole: string): Grid[] | VoteCounter {
  const hint = EXCEL_HINT.exec(whole)
  const text = whole.slice(hint?.[0].length)
  const { delimiter, rows: start, ends } = sample(text, hint?.[1] ? [hint[1]] : DELIMITERS)
  const { position, isMissing, headers: first } = findHeader(start)
  const options = { delimiter, from_line: (ends[position - 1] ?? 0) + 1, from: isMissing ? 1 : 2 }
  const counter = createVoteCounter(first)
  if (counter) {
    const count = (row: string[]): unknown => row.some((field) => field.trim()) && counter.add(row)
    eachRow(text, options, first.length, count)
    return counter
  }
  if (first.length < 2) return []
  checkSize(0, first.length)
  checkBytes(text.length, LIMITS.pageBytes)
  const rows: string[][] = []
  let isAfterGap = false
  eachRow(text, options, first.length, (row, isAfterBlank) => {
    // A lone field after an empty row, or in a row cut short, is a footnote.
    const fields = filled(row)
    const isFootnote = fields === 1 && (isAfterGap || isAfterBlank || row.length === 1)
    isAfterGap = fields === 0 || isFootnote
    if (isAfterGap) return
    if (filled(row.slice(first.length)) > 0) {
      throw new UnreadableError(
        `The row that starts with "${cellFromText(row[0] ?? '').text}" has ${row.length} fields, and the header ${first.length}. Put quotation marks around fields that hold "${delimiter}".`,
      )
    }
    checkSize(rows.push(row), first.length)
  })
  const headers = first.map((field) => cellFromText(field).text)
  return [
    {
      headings: [],
      isData: true,
      prefersDecimalComma: delimiter === ';',
      headers,
      rows: rows.map((row) => row.map(cellFromText)),
    },
  ]
}
