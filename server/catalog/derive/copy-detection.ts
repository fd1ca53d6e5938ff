import { setImmediate as nextTurn } from 'node:timers/promises'
import { z } from 'zod'
import type { Folded } from '../../../core/boards/board.ts'
import { RULES_VERSION } from '../../../core/boards/derive/board.ts'
import { type Copy, CopyFinder } from '../../../core/boards/folding/copies.ts'
import { batchesOf } from '../../store/batches.ts'
import { readNote, writeNote } from '../../store/notes.ts'
import type { Db } from '../../store/schema.ts'
import type { Store, Write } from '../../store/store.ts'
import { allBoardIds, copyStatuses, likenessRows, saveCopyStatus } from '../board-writes.ts'
import { findBoards } from '../boards.ts'

// Holds the sequence number of the last write that asked for copy detection, or null if none is due.
const NOTE = 'refold'
const requestSchema = z.number().nullable()
/** Few enough that a batch's rows are garbage before the collector has to move them. */
const AT_ONCE = 100

export function requestCopyDetection(write: Write): Promise<void> {
  return writeNote(write, NOTE, write.seq)
}

/** Puts copies under their originals. Unlike the rest of deriving, this needs the whole catalog. */
export async function detectCopiesIfRequested(store: Store): Promise<void> {
  const request = await readNote(store.db, NOTE, requestSchema)
  if (request === null) return
  const copies = await copiesInCatalog(store.db)
  if (!copies) return
  const counts = new Map<string, number>()
  for (const { originalId } of copies.values()) counts.set(originalId, (counts.get(originalId) ?? 0) + 1)
  const titles = new Map<string, string>()
  for (const ids of batchesOf([...counts.keys()], AT_ONCE))
    for (const { id, title } of await findBoards(store.db, ids)) titles.set(id, title)

  for (const ids of batchesOf(await allBoardIds(store.db))) {
    const changes = (await copyStatuses(store.db, ids)).flatMap((before) => {
      const found = copies.get(before.id)
      const folded: Folded | undefined = found && {
        reason: 'copy',
        message: found.message,
        fix: found.fix,
        original: { id: found.originalId, title: titles.get(found.originalId) ?? found.originalId },
      }
      const change = {
        id: before.id,
        copy: folded ? JSON.stringify(folded) : null,
        copies: counts.get(before.id) ?? 0,
      }
      return change.copy === before.copy && change.copies === before.copies ? [] : change
    })
    if (changes.length === 0) continue
    await store.write(async (write) => {
      for (const change of changes) await saveCopyStatus(write, change)
    })
  }
  await store.write(async (write) => {
    if ((await readNote(write.tx, NOTE, requestSchema)) === request) await writeNote(write, NOTE, null)
  })
}

/** Null until every fingerprint is of this release, since an earlier one's may have another shape. */
async function copiesInCatalog(db: Db): Promise<Map<string, Copy> | null> {
  const finder = new CopyFinder()
  for (const ids of batchesOf(await allBoardIds(db), AT_ONCE)) {
    for (const { id, rules, likeness } of await likenessRows(db, ids)) {
      if (likeness && rules < RULES_VERSION) return null
      if (likeness) finder.expect({ id, fingerprint: JSON.parse(likeness) })
    }
    // SQLite never waits, so a large catalog would hold up the thread's other work for seconds.
    await nextTurn()
  }
  for (const ids of batchesOf(finder.order(), AT_ONCE)) {
    const likenesses = new Map((await likenessRows(db, ids)).map(({ id, likeness }) => [id, likeness]))
    for (const id of ids) {
      const likeness = likenesses.get(id)
      if (likeness) finder.judge({ id, fingerprint: JSON.parse(likeness) })
    }
    await nextTurn()
  }
  return finder.copies
}
