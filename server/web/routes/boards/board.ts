import { createRoute } from '@hono/zod-openapi'
import type { Context } from 'hono'
import type { PageData } from '../../../../client/entry-server.tsx'
import {
  boardDetailSchema,
  type CheckResult,
  checkResultSchema,
  type StoredDetail,
} from '../../../../core/api/boards.ts'
import type { BoardSummary } from '../../../../core/boards/board.ts'
import { noSuchBoard, viewBoard } from '../../../catalog/board-detail.ts'
import { viewOverview } from '../../../standings/overview.ts'
import type { AppEnv } from '../../services.ts'
import { formFailure } from '../../shared/form-failure.ts'
import { renderPage } from '../../shared/render.ts'
import { createRouter, failure, idParameter, json } from '../../shared/router.ts'

const SIMILAR_SHOWN = 6

export const boardRoutes = createRouter()

boardRoutes.openapi(
  createRoute({
    method: 'get',
    path: '/api/boards/{id}',
    tags: ['Boards'],
    summary: 'One board',
    request: { params: idParameter },
    responses: {
      200: json('The board', boardDetailSchema),
      308: { description: 'It was merged into another' },
      404: failure('No such board'),
    },
  }),
  async (c) => {
    const { id } = c.req.valid('param')
    const board = await requireBoard(c, id)
    return board.id === id
      ? c.json({ ...board, similar: similarTo(c, id) }, 200)
      : c.redirect(`/api/boards/${board.id}`, 308)
  },
)

boardRoutes.openapi(
  createRoute({
    method: 'post',
    path: '/api/boards/{id}/check',
    tags: ['Owners'],
    summary: 'Read a board again now, past every cache',
    request: { params: idParameter },
    responses: {
      200: json('What was found', checkResultSchema),
      404: failure('No such board'),
      429: failure('Too many requests'),
    },
  }),
  async (c) => c.json(await checkBoard(c, c.req.valid('param').id), 200),
)

// A POST is the owner's "check now", and answers with the page as the check left it.
boardRoutes.on(['GET', 'POST'], '/boards/:id', async (c) => {
  const id = c.req.param('id')
  const { check, status } = c.req.method === 'POST' ? await checkFromPage(c, id) : {}
  if (check?.outcome === 'unlisted') return renderPage(c, 'unlisted', { message: check.message })
  const { board, ...parts } = await c.var.services.views.keep(['board', id], () => readPage(c, id))
  if (board.id !== id && !check) return c.redirect(`/boards/${board.id}${new URL(c.req.url).search}`, 308)
  const similar = similarTo(c, board.id).map(({ id, title, description, name }) => ({
    id,
    title,
    about: description || name,
  }))
  return renderPage(c, 'board', { board, ...parts, similar, check }, { status })
})

async function readPage(c: Context<AppEnv>, id: string): Promise<Omit<PageData['board'], 'similar'>> {
  const { store, views } = c.var.services
  const board = await requireBoard(c, id)
  const [overview, agreement, arena] = await Promise.all([
    board.tableCount > 0 ? views.run('viewOverview', board) : viewOverview(store.db, board),
    board.tableCount > 0 ? views.run('viewAgreement', board.id) : { table: null, boards: [] },
    board.url ? null : views.run('viewArenaResults', board.id),
  ])
  return { board, agreement, arena, ...overview }
}

function similarTo(c: Context<AppEnv>, id: string): BoardSummary[] {
  return c.var.services.finder.similar(id, SIMILAR_SHOWN)
}

async function requireBoard(c: Context<AppEnv>, id: string): Promise<StoredDetail> {
  const board = await viewBoard(c.var.services.store.db, id)
  if (!board) throw noSuchBoard(id)
  return board
}

/** A refusal, such as for too many checks, shows beside the button. */
async function checkFromPage(
  c: Context<AppEnv>,
  id: string,
): Promise<{ check?: CheckResult; status?: number }> {
  try {
    return { check: await checkBoard(c, id) }
  } catch (error) {
    const { message, status } = formFailure(c, error)
    return { check: { checked: false, outcome: 'skipped', message, problems: [] }, status }
  }
}

async function checkBoard(c: Context<AppEnv>, id: string): Promise<CheckResult> {
  const { worker, indexUpdater, throttle } = c.var.services
  await throttle(c, 'fetch')
  const result = await worker.run('checkNow', id)
  await indexUpdater.catchUp()
  return result
}
