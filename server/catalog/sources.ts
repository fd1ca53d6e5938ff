import { createHash } from 'node:crypto'
import type { Updateable } from 'kysely'
import { canonicalUrl } from '../../core/boards/identity/address.ts'
import { slugOf } from '../../core/boards/identity/slug.ts'
import type { Db, Tables } from '../store/schema.ts'
import type { Write } from '../store/store.ts'
import { deleteListings, listingKeys } from './listings.ts'

export type Source = Tables['sources']
export type SourceAddress = Pick<Source, 'kind' | 'address'>
export type NewSource = SourceAddress &
  Pick<Source, 'added_by'> &
  Partial<Pick<Source, 'id' | 'status' | 'chosen'>>

export function listSources(db: Db): Promise<Source[]> {
  return db.selectFrom('sources').selectAll().orderBy('added_order').execute()
}

const STATE_COLUMNS = ['id', 'kind', 'address', 'status', 'added_by', 'last_success_at'] as const

/** Without its problems and what it remembers between crawls, which can be large. */
export type SourceState = Pick<Source, (typeof STATE_COLUMNS)[number]>

export function sourceStates(db: Db): Promise<SourceState[]> {
  return db.selectFrom('sources').select(STATE_COLUMNS).orderBy('added_order').execute()
}

export function sourceState(db: Db, id: string): Promise<SourceState | undefined> {
  return db.selectFrom('sources').select(STATE_COLUMNS).where('id', '=', id).executeTakeFirst()
}

export function getSource(db: Db, id: string): Promise<Source | undefined> {
  return db.selectFrom('sources').selectAll().where('id', '=', id).executeTakeFirst()
}

export function findSource(db: Db, { kind, address }: SourceAddress): Promise<Source | undefined> {
  return db
    .selectFrom('sources')
    .selectAll()
    .where('kind', '=', kind)
    .where('identity', '=', canonicalUrl(address) ?? address)
    .executeTakeFirst()
}

/** Adds a source, unless it is known under some spelling of its address. */
export async function addSource(
  { tx }: Write,
  newSource: NewSource,
): Promise<{ source: Source; added: boolean }> {
  const known = await findSource(tx, newSource)
  if (known) return { source: known, added: false }
  const last = await tx
    .selectFrom('sources')
    .select('added_order')
    .orderBy('added_order', 'desc')
    .limit(1)
    .executeTakeFirst()
  const source: Source = {
    status: 'new',
    chosen: 0,
    ...newSource,
    id: await unusedId(tx, newSource),
    identity: canonicalUrl(newSource.address) ?? newSource.address,
    added_order: (last?.added_order ?? 0) + 1,
    failures: 0,
    last_crawl_at: null,
    last_success_at: null,
    retry_at: null,
    error: null,
    problems: '[]',
    state: 'null',
  }
  await tx.insertInto('sources').values(source).execute()
  return { source, added: true }
}

export async function updateSource({ tx }: Write, id: string, changes: Updateable<Source>): Promise<void> {
  await tx.updateTable('sources').set(changes).where('id', '=', id).execute()
}

/** Deletes its listings too. Boards that other sources list remain. */
export async function deleteSource(write: Write, id: string): Promise<void> {
  await deleteListings(write, id, await listingKeys(write.tx, id))
  await write.tx.deleteFrom('sources').where('id', '=', id).execute()
}

async function unusedId(db: Db, { id, kind, address }: NewSource): Promise<string> {
  const hash = createHash('sha256').update(`${kind} ${address}`).digest('hex').slice(0, 8)
  const url = canonicalUrl(address)
  // Ids are public, so a local source's must not spell out its path.
  const readable = id ?? (url ? slugOf(url.replace(/^https:\/\//, ''), 60) : `${kind}-${hash}`)
  return (await getSource(db, readable)) ? `${readable}-${hash}` : readable
}
