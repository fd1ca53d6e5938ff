import { For, type JSX, Show } from 'solid-js'
import type { ModelList } from '../../../core/api/models.ts'
import { priceText, sizeText } from '../../../core/models/words.ts'
import { FactCell, ModelName } from '../../features/models/parts.tsx'
import { familyPath } from '../../features/models/paths.ts'
import { definePage } from '../../ui/page.ts'
import { PageHeader } from '../../ui/page-header.tsx'
import { Pager } from '../../ui/pager.tsx'
import { SearchBox } from '../../ui/search-box.tsx'
import { TablePanel } from '../../ui/section.tsx'
import { edited } from '../../ui/state/query.ts'
import { plural } from '../../ui/text/format.ts'
import { withQuery } from '../../ui/text/paths.ts'
import '../../features/models/models.css'

interface ModelsData {
  q: string
  list: ModelList
}

declare module '../../ui/page.ts' {
  interface PageData {
    models: ModelsData
  }
}

const DESCRIPTION = 'Each model across the boards that rank it, however they spell its name.'

function queryOf({ q, list: { limit } }: ModelsData, page: number): string {
  return edited('', (params) => {
    params.set('q', q)
    if (limit !== 20) params.set('limit', String(limit))
    if (page > 1) params.set('page', String(page))
  })
}

function ModelsPage(props: { data: ModelsData }): JSX.Element {
  const { q, list } = props.data
  return (
    <div class="stack">
      <PageHeader title="Models">
        {DESCRIPTION} To choose one, see the <a href="/consensus">consensus of the boards</a>, or{' '}
        <a href="/compare">compare a few</a>.
      </PageHeader>
      <search class="models-search">
        <form action="/models">
          <SearchBox value={q} label="Search models" placeholder="A model’s name" />
        </form>
      </search>
      {list.family && (
        <div class="notice">
          <p>
            <a href={familyPath(list.family.id)}>
              <strong>{list.family.name}</strong>
            </a>{' '}
            has {list.family.modelCount} versions and efforts, on {plural(list.family.boardCount, 'board')}.
            Its page shows them together.
          </p>
        </div>
      )}
      <h2>{plural(list.total, 'model')}</h2>
      <Show when={list.models.length > 0} fallback={<NoModels data={props.data} />}>
        <TablePanel label="Models" class="models-table">
          <thead>
            <tr>
              <th scope="col">Model</th>
              <th scope="col" class="number">
                Boards
              </th>
              <th scope="col" class="number">
                Size
              </th>
              <th scope="col" class="number">
                Per million tokens
              </th>
              <th scope="col">Maker</th>
              <th scope="col">Licence</th>
            </tr>
          </thead>
          <tbody>
            <For each={list.models}>
              {({ id, name, boardCount, agent, facts }) => (
                <tr>
                  <th scope="row">
                    <ModelName id={id} name={name} />
                    {agent && <span class="note">An agent that runs {agent.uses}</span>}
                  </th>
                  <td class="number">{boardCount}</td>
                  <td class="number">
                    <FactCell fact={facts.size} text={sizeText} />
                  </td>
                  <td class="number">
                    <FactCell fact={facts.price} text={priceText} />
                  </td>
                  <td>
                    <FactCell fact={facts.developer} />
                  </td>
                  <td>
                    <FactCell fact={facts.license} />
                  </td>
                </tr>
              )}
            </For>
          </tbody>
        </TablePanel>
      </Show>
      <Pager {...list} href={(page) => withQuery('/models', queryOf(props.data, page))} />
    </div>
  )
}

function NoModels(props: { data: ModelsData }): JSX.Element {
  const { q, list } = props.data
  if (list.total > 0) return <p class="panel">The models end before this page.</p>
  return (
    <p class="panel">
      <Show
        when={q}
        fallback={
          <>
            No board’s results have been read yet. <code>npm run demo</code> shows this page with fictional
            ones.
          </>
        }
      >
        No table that we have read names such a model. Try a part of its name, or{' '}
        <a href="/models">see them all</a>.
      </Show>
    </p>
  )
}

export default definePage<'models'>({
  view: ModelsPage,
  section: 'models',
  head: (data) => ({
    title: data.q ? `Models: ${data.q}` : 'Models',
    description: DESCRIPTION,
    canonical: withQuery('/models', queryOf(data, data.list.page)),
    json: withQuery('/api/models', queryOf(data, data.list.page)),
    noindex: data.q !== '',
  }),
})
