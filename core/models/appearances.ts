import type { BoardLink } from '../boards/board.ts'
import { numberAt } from '../standings/columns.ts'
import { type RankedRow, rankTable } from '../standings/rank.ts'
import type { Better, Certainty, Entry, Reporter, ResultTable } from '../standings/table.ts'
import { agentReader, type Identity, identify, textReader } from './identity.ts'
import { type Standing, standingReader } from './standing.ts'

/** One name in one table, and the facts that the table states of it. */
export interface PrintedName extends Identity {
  printed: string
  board: BoardLink
  table: {
    id: string
    name: string
    position: number
    /** The day of its current snapshot. */
    date: string | null
    /** Shared by tables with the same names and scores. */
    fingerprint: string | null
  }
  developer: string | null
  size: number | null
  license: string | null
}

/** One name in one table, and how it did there. */
export interface Appearance extends PrintedName {
  metric: string
  better: Better
  certainty: Certainty
  standing: Standing
  reportedBy: Reporter | null
  /** The agent or scaffold that ran the model, where a column names one. */
  agent: string | null
}

/** An appearance, with the ranked row that it was made from. */
export type RankedAppearance = Appearance & { row: RankedRow }

/** A table whose metric or direction is a guess ranks nobody. */
const UNRANKED = { rank: null, gap: null, separated: null, of: 0, rivals: 0 }

export function sizeReader({ columns }: ResultTable): (entry: Entry) => number | null {
  const index = columns.findIndex(({ role, name }) => role === 'size' && !/activ/i.test(name))
  return (entry) => (index < 0 ? null : numberAt(entry, index))
}

/** A table's models, best first. A name that is printed twice counts with its better row, or one for each agent. */
export function appearancesIn(
  table: ResultTable,
  location: Pick<Appearance, 'board' | 'table'>,
): RankedAppearance[] {
  const identities = identify(table, location.board.id)
  const ranked = rankTable(table)
  const standingOf = standingReader(ranked)
  const agentOf = agentReader(table)
  const [developerOf, licenseOf] = [textReader(table, 'organisation'), textReader(table, 'license')]
  const sizeOf = sizeReader(table)
  const { certainty } = ranked
  const found = new Map<string, RankedAppearance>()
  for (const row of ranked.rows) {
    const [identity, entry] = [identities[row.entry], table.entries[row.entry]]
    if (!identity?.key || !entry) continue
    const agent = agentOf(entry)
    const spelling = `${identity.key}\n${identity.owner}\n${row.model}\n${agent ?? ''}`
    if (found.has(spelling)) continue
    found.set(spelling, {
      // Spelt out, since spreading into an object this large takes ten times as long.
      key: identity.key,
      owner: identity.owner,
      name: identity.name,
      hubId: identity.hubId,
      local: identity.local,
      board: location.board,
      table: location.table,
      row,
      printed: row.model,
      metric: ranked.metric,
      better: ranked.better,
      certainty,
      standing: certainty === 'guess' ? { ...standingOf(row), ...UNRANKED } : standingOf(row),
      reportedBy: row.reportedBy,
      agent,
      developer: developerOf(entry),
      size: sizeOf(entry),
      license: licenseOf(entry),
    })
  }
  return [...found.values()]
}
