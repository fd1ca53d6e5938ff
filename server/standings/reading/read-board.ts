import { parse } from 'node:path'
import { LIMITS } from '../../../core/shared/limits.ts'
import type { Problem } from '../../../core/shared/problem.ts'
import type { ResultTable } from '../../../core/standings/table.ts'
import { CrawlError } from '../../../crawlers/http/crawl-error.ts'
import { publicLocation } from '../../../crawlers/results/locations.ts'
import { readLocation, serviceOf } from '../../../crawlers/results/read-location.ts'
import { walkLocations } from '../../../crawlers/results/walk.ts'
import { locateProblems } from '../../../crawlers/shared/listings.ts'
import type {
  DatedTables,
  LocationReading,
  ResultsContext,
  ResultsLocation,
} from '../../../crawlers/shared/results/location.ts'
import { messageOf } from '../../base/log.ts'
import type { Waits } from '../../catalog/backlog/waits.ts'
import { type Guard, type Item, SetAsideError } from '../../catalog/safeguards/guard.ts'
import type { Store } from '../../store/store.ts'
import { hashOf, type PackedTable, packTable } from '../store/packed.ts'
import { quotaProblems, trimHistory } from '../store/quota.ts'
import { type LocationState, saveReadState } from '../store/read-states.ts'
import { type LocationTables, saveStandings } from '../store/writes.ts'
import { isDue, keyOf, requestHash } from './due.ts'
import { type Hiding, withoutHidden } from './hidden.ts'
import type { Outages } from './outages.ts'
import type { PlannedBoard } from './plan.ts'

export interface StandingsRun {
  context: ResultsContext
  store: Store
  guard: Guard
  outages: Outages
  waits: Waits
  /** The locations that this run has read, since a first crawl comes to the best-known boards twice. */
  answered: Set<string>
}

/** One location of a board after this run. Without a state it has never been tried. */
export interface LocationResult extends Pick<LocationTables, 'key' | 'tables' | 'past'> {
  location: ResultsLocation
  state: LocationState | undefined
  hiding?: Hiding
  /** Makes one of its versions ready for the store. */
  pack(version: Pick<DatedTables, 'tables' | 'heldUntil'> & { date?: string }): PackedTable[]
}

/** Reads those of a board's locations that are due, and stores what they hold. */
export async function readBoard(run: StandingsRun, planned: PlannedBoard): Promise<LocationResult[]> {
  const { board, locations, problems, state: before } = planned
  const visits: LocationResult[] = []
  const context = { ...run.context, http: run.waits.watch(run.context.http, 'standings', board.id) }
  await walkLocations(context, locations, async (location, context) => {
    const key = keyOf(
      location,
      visits.map((earlier) => earlier.key),
    )
    const isOneOfSeveral =
      location.origin === 'found'
        ? visits.some(({ state }) => state?.hasTables)
        : planned.isOneOfSeveral(location)
    const last = before.places.find((state) => state.key === key)
    const visit = await readOneLocation(
      { ...run, context },
      board.id,
      { location, key, isOneOfSeveral },
      last,
    )
    visits.push(visit)
    return visit.state ?? { hasTables: false }
  })

  const isComplete = visits.every(({ state }) => state && !state.failed) || undefined
  const after = { places: visits.flatMap(({ state }) => state ?? []), problems, isComplete }
  if (JSON.stringify(after) === JSON.stringify(before)) return visits
  run.context.signal.throwIfAborted()
  const locationTables = (): LocationTables[] =>
    visits.map(({ key, tables, past, location, state }) => {
      const attribution = planned.attributionOf(location)
      const license = state?.license ?? attribution.license
      return {
        key,
        tables,
        past,
        source: publicLocation(location),
        origin: location.origin,
        ...attribution,
        license,
      }
    })
  await run.store.write(async (write) => {
    const overQuota = await quotaProblems(write.tx, board.id, locationTables())
    for (const visit of visits) applyQuota(visit, overQuota.get(visit.key))
    const hiding = visits.flatMap((visit) => visit.hiding ?? [])
    await withoutHidden(write, board.id, hiding, () => saveStandings(write, board.id, locationTables()))
    await trimHistory(write, board.id)
    await saveReadState(write, board.id, after)
  })
  return visits
}

function applyQuota(visit: LocationResult, problem: Problem | undefined): void {
  if (!problem || !visit.state) return
  visit.state.problems.unshift(...problemsToReport(visit.location, [problem], true))
  if (!isError(problem)) return
  visit.tables = 'unread'
  // Without its version it is read again, by when the quota may have been lifted.
  visit.state.version = undefined
}

async function readOneLocation(
  { context, guard, outages, waits, answered }: StandingsRun,
  boardId: string,
  { location, key, isOneOfSeveral }: { location: ResultsLocation; key: string; isOneOfSeveral: boolean },
  last: LocationState | undefined,
): Promise<LocationResult> {
  const pack: LocationResult['pack'] = ({ tables, date, heldUntil }) =>
    tables
      .slice(0, LIMITS.tablesPerPlace)
      .map((table) => packTable(isOneOfSeveral ? namedApart(table, location) : table, date, heldUntil))
  const skipped: LocationResult = { location, key, pack, tables: 'unread', state: last }
  const [asked, service] = [requestHash(location, isOneOfSeveral), serviceOf(location)]
  const same = last?.asked === asked ? last : undefined
  if (outages.halts(service) || (same && !context.fresh && !isDue(location, same, Date.now()))) return skipped
  const { revision } = location
  const visit = hashOf([boardId, key, asked, revision])
  if (same && !location.isLocal && answered.has(visit)) return skipped

  const tried = {
    hasTables: false,
    ...last,
    key,
    asked,
    revision,
    triedAt: new Date().toISOString(),
    failed: false,
    isGated: undefined,
    // With other rules or declarations, its past is read again too.
    commits: same?.commits,
    isRefused: undefined,
  }
  try {
    const reading = await guard.run(
      resultsItem(boardId, location),
      async () => {
        const read = await readLocation(context, location, same?.version)
        return read === 'unchanged' ? read : { ...read, packed: pack(read), packedPast: read.past?.map(pack) }
      },
      context.fresh,
    )
    outages.answered(service)
    answered.add(visit)
    if (reading === 'unchanged') {
      const state = { ...tried, problems: last?.problems ?? [] }
      // A file that is as unreadable as before confirms nothing about the tables that it once held.
      return { ...skipped, tables: state.problems.some(isError) ? 'unread' : 'unchanged', state }
    }
    const { version, named, license, hidden, isPartial = false } = reading
    const holdsTables = reading.tables.length > 0
    const hasTables = holdsTables || (tried.hasTables && !hidden?.tables)
    const hiding = hidden && { key, hidden, knownColumns: last?.hiddenColumns ?? [], hasTables: holdsTables }
    const problems = problemsToReport(location, problemsOf(reading), hasTables)
    const state = {
      ...tried,
      version,
      named,
      license,
      hasTables,
      hiddenColumns: hidden?.columns,
      problems,
      failed: isPartial,
      isHidden: hidden?.tables || undefined,
    }
    return { ...skipped, tables: reading.packed, past: reading.packedPast, state, hiding }
  } catch (cause) {
    context.signal.throwIfAborted()
    const error = cause instanceof CrawlError ? cause : unexpected(cause, location)
    if (outages.excuses(service, error, location.origin !== 'found') && !context.fresh) return skipped
    const failed = !['missing', 'unreadable', 'too-large'].includes(error.fault)
    // A gated benchmark is known to have results, though nobody pointed to them.
    const isGated = (error.fault === 'gated' && (location.origin !== 'found' || location.isOwn)) || undefined
    if (isGated) waits.add('standings', boardId, error)
    const problems = problemsToReport(
      location,
      [{ severity: isGated ? 'warning' : 'error', message: error.message }],
      isGated ?? (tried.hasTables || error instanceof SetAsideError),
    )
    const isRefused = ['refused', 'gated'].includes(error.fault) || undefined
    // A search that has its version is not replaced by one without a list of files.
    const version = location.isSearch ? same?.version : undefined
    return { ...skipped, state: { ...tried, failed, isGated, isRefused, version, problems } }
  }
}

export function resultsItem(boardId: string, location: ResultsLocation, part = 'results'): Item {
  const { url, label } = publicLocation(location)
  const name = `the ${part} of the board ${boardId}, at ${url ?? label}`
  return { kind: 'results', key: `${part} ${location.address}`, name, boardId }
}

function isError({ severity }: Problem): boolean {
  return severity === 'error'
}

/** A fault in one file's reading must not stop the others. Node's own messages can hold a local path. */
function unexpected(cause: unknown, { isLocal }: ResultsLocation): CrawlError {
  return new CrawlError('unreadable', `It could not be read. ${isLocal ? '' : messageOf(cause)}`.trim(), {
    cause,
  })
}

function problemsOf({ tables, problems }: LocationReading): Problem[] {
  const message = `Only its first ${LIMITS.tablesPerPlace} tables are kept. Declare "table" to choose one.`
  return tables.length > LIMITS.tablesPerPlace ? [{ severity: 'warning', message }, ...problems] : problems
}

/** Nobody claimed that a found location holds results, so it is no fault if it never has. */
function problemsToReport(location: ResultsLocation, problems: Problem[], hasTables: boolean): Problem[] {
  if (location.origin === 'found' && !hasTables) return []
  const { url, label } = publicLocation(location)
  return locateProblems(url ?? label, problems.slice(0, LIMITS.problemsPerPlace))
}

/** Where a board has several files, a table with no name of its own takes its file's. */
function namedApart(table: ResultTable, location: ResultsLocation): ResultTable {
  if (table.name !== 'Results' || location.declared.name) return table
  const path = location.isLocal ? location.address : new URL(location.address).pathname
  return { ...table, name: parse(path).name || table.name }
}
