import { z } from 'zod'
import { boardLinkSchema, boardSchema, boardSummarySchema } from '../boards/board.ts'
import { boardEventSchema } from '../boards/event.ts'
import { BLOCK_KINDS } from '../boards/tags/blocks.ts'
import { problemSchema } from '../shared/problem.ts'

const boardSourceSchema = z.object({
  id: z.string(),
  kind: z.string(),
  label: z.string(),
  url: z.string().nullable(),
  origin: z.enum(['declared', 'curated']),
  tags: z.array(z.string()).describe('The tags as this source wrote them'),
  readAt: z.string().nullable(),
})

export const boardDetailSchema = boardSchema
  .extend({
    sources: z.array(boardSourceSchema),
    tagBlockFor: z.enum(BLOCK_KINDS).describe('Where its owner writes its tags, as /api/tag-block takes it'),
    checkedAt: z.string().nullable(),
    log: z.array(boardEventSchema).describe('What crawls read and changed, newest first'),
    similar: z.array(boardSummarySchema),
    copyBoards: z.array(boardLinkSchema.extend({ name: z.string().nullable() })),
    successorBoard: boardLinkSchema.nullable(),
    readmeHtml: z.string().nullable().describe('Its README, sanitised and without images'),
  })
  .meta({ id: 'Board' })

export const inspectionSchema = z
  .object({
    board: boardSchema.nullable().describe('Null if nothing could be read'),
    isLeaderboard: z.boolean(),
    problems: z.array(problemSchema),
    boardCount: z.number().int().describe('A catalog or a list gives several; board is the first'),
    suggestedTags: z.string().nullable().describe('Declared and inferred tags, as a block to paste'),
    tagBlockFor: z.enum(BLOCK_KINDS).nullable().describe('Where that block goes'),
    optedOut: z.boolean().describe('Its owner asks not to be listed'),
    declaresItself: z.boolean().describe('Whether registering it would list it at once'),
  })
  .meta({ id: 'Inspection' })

export const checkResultSchema = z.object({
  checked: z.boolean().describe('False when no source of this board can be read on its own'),
  outcome: z.enum(['changed', 'unchanged', 'incomplete', 'failed', 'unlisted', 'skipped']),
  message: z.string(),
  problems: z.array(problemSchema),
})

export type BoardSource = z.infer<typeof boardSourceSchema>
export type BoardDetail = z.infer<typeof boardDetailSchema>
/** What the store knows of a board. Similar boards come from the index. */
export type StoredDetail = Omit<BoardDetail, 'similar'>
export type Inspection = z.infer<typeof inspectionSchema>
export type CheckResult = z.infer<typeof checkResultSchema>

export type { BoardEvent } from '../boards/event.ts'
export { boardEventSchema }
