import { prominenceOf } from '../../../core/search/ranking/prominence.ts'
import { batchesOf } from '../../store/batches.ts'
import type { Db } from '../../store/schema.ts'
import { findBoards } from '../boards.ts'

const AT_ONCE = 100

/** The order in which boards get a host's allowance. Folded ones come last, and hidden ones not at all. */
export async function mostProminentFirst(db: Db, boardIds: string[]): Promise<string[]> {
  const ranked: { id: string; prominence: number }[] = []
  for (const ids of batchesOf([...new Set(boardIds)], AT_ONCE))
    for (const board of await findBoards(db, ids))
      ranked.push({ id: board.id, prominence: board.folded ? -1 : prominenceOf(board) })
  return ranked.sort((a, b) => b.prominence - a.prominence || (a.id < b.id ? -1 : 1)).map(({ id }) => id)
}
