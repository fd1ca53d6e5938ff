// How soon a running server finds a board whose owner has changed it and pressed "check now".
import { type Row, round } from './support/rows.ts'
import { deleteSavedIndex, type Site, withServer } from './support/site.ts'
import { latencyOf, timed } from './support/timing.ts'

const BOARDS = 5

export async function changeRows(site: Site): Promise<Row[]> {
  const boards = site.entries.filter(({ summary }) => !summary.folded).slice(0, BOARDS)
  deleteSavedIndex(site.data)
  const { result: changes, readySeconds } = await withServer(site, async (server) => {
    const timings = []
    for (const [number, { summary }] of boards.entries()) {
      const word = `xqyzzy${number}${'q'.repeat(3 * number)}`
      const isFound = async (): Promise<boolean> =>
        (await server.json(`/api/boards?q=${word}`)).boards[0]?.id === summary.id
      const wasFound = await isFound()
      site.hub.retitle(summary.name ?? '', `${word} Leaderboard`)
      timings.push(
        await timed(async () => {
          await server.post(`/api/boards/${summary.id}/check`)
          return !wasFound && (await isFound())
        }),
      )
    }
    return timings
  })
  const { p50 } = latencyOf(changes.map(({ milliseconds }) => milliseconds))
  const found = changes.filter(({ result }) => result).length
  return [
    {
      what: `One changed board of ${site.size.toLocaleString('en')}, from “check now” to found`,
      figure: `${round(p50)} ms; ${found} of ${BOARDS} found by their new title`,
      // With no saved index, start-up is mostly building one, so a change that takes a fraction of it built none.
      target: {
        text: 'No rebuild: under a quarter of a first start',
        met: found === BOARDS && p50 < (1000 * readySeconds) / 4,
      },
    },
  ]
}
