import { countsJson } from '../../core/search/query/counts.ts'
import { FACET_NAMES } from '../../core/vocabulary/names.ts'
import type { Answer } from './answer.ts'
import type { StoredBoard } from './embedded/board-index.ts'

const MOST_BYTES_PER_CHARACTER = 3

/** The bytes of `resultOf`'s JSON, made without parsing a summary. */
export function jsonOf({ query, total, counts, found, rest }: Answer): Buffer<ArrayBuffer> {
  const facets = FACET_NAMES.map((facet) => `"${facet}":${countsJson(facet, counts[facet], query)}`)
  return joinAnswer(
    `{"total":${total},"page":${query.page},"limit":${query.limit},"boards":[`,
    found.map(({ board, fields }, at) => ({
      board,
      ending: `,${JSON.stringify(fields).slice(1)}${at < found.length - 1 ? ',' : ''}`,
    })),
    `],"facets":{${facets.join()}},${JSON.stringify(rest).slice(1)}`,
  )
}

/** Each stored summary is copied once, with `ending` in place of its closing brace. */
function joinAnswer(
  start: string,
  found: { board: StoredBoard; ending: string }[],
  end: string,
): Buffer<ArrayBuffer> {
  const size = found.reduce(
    (sum, { board, ending }) => sum + board.summaryBytes + MOST_BYTES_PER_CHARACTER * ending.length,
    start.length + Buffer.byteLength(end),
  )
  const answer = Buffer.allocUnsafe(size)
  let length = answer.write(start)
  for (const { board, ending } of found) {
    const { shelf, start: from } = board.json
    length += shelf.bytes.copy(answer, length, from, from + board.summaryBytes - 1)
    length += answer.write(ending, length)
  }
  return answer.subarray(0, length + answer.write(end, length))
}
