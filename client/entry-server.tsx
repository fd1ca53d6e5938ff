import type { JSX } from 'solid-js'
import { NoHydration, renderToString } from 'solid-js/web'
import { embedJson, Head, type PageAssets } from './frame/head.tsx'
import { Layout } from './frame/layout.tsx'
import {
  type Page,
  type PageData,
  type PageName,
  type PageState,
  type Site,
  STATE_ELEMENT,
} from './ui/page.ts'
import { PageRoot } from './ui/site.tsx'

export type { PageAssets, PageData, PageName }

const modules = import.meta.glob<Page<unknown>>('./pages/**/*.page.tsx', { eager: true, import: 'default' })

const PAGES = new Map(
  Object.entries(modules).map(([file, page]) => [
    file.slice(file.lastIndexOf('/') + 1, -'.page.tsx'.length),
    { file, page },
  ]),
)

if (PAGES.size < Object.keys(modules).length) throw new Error('Two files in client/pages have the same name.')

function renderStatic(view: () => JSX.Element): string {
  return renderToString(() => <NoHydration>{view()}</NoHydration>)
}

const PAGE_MARK = '<!--page-->'
const frames = new Map<Page<unknown>['section'], string[]>()

/** What comes before and after a page. It is the same for a whole section. */
function frameOf(section: Page<unknown>['section']): string[] {
  const frame =
    frames.get(section) ??
    renderStatic(() => <Layout section={section} pageHtml={PAGE_MARK} />).split(PAGE_MARK)
  frames.set(section, frame)
  return frame
}

/** A page's whole HTML document. `assetsOf` takes a source file's path, as Vite's manifest has it. */
export function renderDocument<Name extends PageName>(
  name: Name,
  data: PageData[Name],
  site: Site,
  assetsOf: (source: string) => PageAssets,
): string {
  const found = PAGES.get(name)
  if (!found) throw new Error(`There is no file client/pages/**/${name}.page.tsx.`)
  const { file, page } = found
  const built = assetsOf(`client${file.slice(1)}`)
  const assets = page.interactive ? built : { styles: built.styles, preloads: [] }

  const root = (): JSX.Element => <PageRoot page={page} site={site} data={data} />
  const pageHtml = page.interactive ? renderToString(root) : renderStatic(root)
  const head = renderStatic(() => <Head head={page.head(data, site)} site={site} assets={assets} />)
  const [before, after] = frameOf(page.section)
  const state = page.interactive ? stateScript({ file, site, data: page.embedded?.pack(data) ?? data }) : ''
  return `<!doctype html><html lang="en"><head>${head}</head><body>${before}${pageHtml}${after}${state}</body></html>`
}

function stateScript(state: PageState): string {
  return `<script type="application/json" id="${STATE_ELEMENT}">${embedJson(state)}</script>`
}
