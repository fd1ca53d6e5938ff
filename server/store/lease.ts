import { readFileSync, readlinkSync } from 'node:fs'
import { hostname } from 'node:os'
import type { Db } from './schema.ts'
import type { Store } from './store.ts'

export const CRAWL_LEASE = 'crawl'

const MACHINE = machineName()

/** Names a holder so that another process on this machine can tell whether it still lives. */
export function newHolder(): string {
  return `${MACHINE} ${process.pid} ${crypto.randomUUID()}`
}

export async function leaseHolder(db: Db, name: string = CRAWL_LEASE): Promise<string | null> {
  const lease = await db.selectFrom('leases').selectAll().where('name', '=', name).executeTakeFirst()
  return lease && lease.expires_at > new Date().toISOString() && !hasDied(lease.holder) ? lease.holder : null
}

/** Takes a lease. False if another holds it. */
export async function takeLease(
  store: Store,
  holder: string,
  seconds: number,
  name: string = CRAWL_LEASE,
): Promise<boolean> {
  const isFree = async (db: Db): Promise<boolean> => ((await leaseHolder(db, name)) ?? holder) === holder
  // Asked first without the write lock, since those who wait ask often.
  if (!(await isFree(store.db))) return false
  return store.write(async ({ tx }) => {
    if (!(await isFree(tx))) return false
    const lease = { holder, expires_at: expiryIn(seconds) }
    await tx
      .insertInto('leases')
      .values({ name, ...lease })
      .onConflict((conflict) => conflict.column('name').doUpdateSet(lease))
      .execute()
    return true
  })
}

/** False if another has held the lease meanwhile, even one who has let it go again. */
export async function renewLease(store: Store, holder: string, seconds: number): Promise<boolean> {
  const { numUpdatedRows } = await store.write(({ tx }) =>
    tx
      .updateTable('leases')
      .set({ expires_at: expiryIn(seconds) })
      .where('holder', '=', holder)
      .executeTakeFirstOrThrow(),
  )
  return numUpdatedRows > 0
}

export async function releaseLease(store: Store, holder: string): Promise<void> {
  await store.write(({ tx }) => tx.deleteFrom('leases').where('holder', '=', holder).execute())
}

/** For a thread that takes over from a dead one, whose process still lives. */
export async function releaseOwnLeases(store: Store): Promise<void> {
  const own = `${MACHINE} ${process.pid} %`
  await store.write(({ tx }) => tx.deleteFrom('leases').where('holder', 'like', own).execute())
}

function expiryIn(seconds: number): string {
  return new Date(Date.now() + seconds * 1000).toISOString()
}

// Machines and containers may share a host name, and not see each other's processes.
function machineName(): string {
  try {
    const boot = readFileSync('/proc/sys/kernel/random/boot_id', 'utf8').trim()
    return `${boot}/${readlinkSync('/proc/self/ns/pid')}`
  } catch {
    return hostname()
  }
}

/** Whether the holder is another process on this machine, which still runs. */
export function livesBeside(holder: string): boolean {
  const [host, pid] = holder.split(' ')
  return host === MACHINE && Number(pid) !== process.pid && !hasDied(holder)
}

function hasDied(holder: string): boolean {
  const [host, pid] = holder.split(' ')
  if (host !== MACHINE) return false
  try {
    process.kill(Number(pid), 0)
    return false
  } catch (error) {
    return error instanceof Error && 'code' in error && error.code === 'ESRCH'
  }
}
