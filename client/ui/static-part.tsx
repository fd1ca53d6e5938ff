import type { JSX } from 'solid-js'
import { getHydrationKey, isServer, NoHydration, resolveSSRNode } from 'solid-js/web'
import { useSite } from './site.tsx'

/** Where hydration would find each part again. In cards they are a tenth of the bytes. */
const MARKERS = /<!--(?:!?\$|\/)-->/g

function htmlOf(view: () => JSX.Element): string {
  return resolveSSRNode(<NoHydration>{view()}</NoHydration>).replace(MARKERS, '')
}

/** A part of an interactive page that only the server renders. The browser keeps it as it came. */
export function StaticPart(props: { children: JSX.Element }): JSX.Element {
  return <div innerHTML={isServer ? htmlOf(() => props.children) : undefined} />
}

/**
 * For a view of nothing but one unchanging object and the time. Where nothing is hydrated, the server renders
 * it once a minute for as long as that object lives.
 */
export function keptHtml<Of extends object>(view: (of: Of) => JSX.Element): (of: Of) => JSX.Element {
  if (!isServer) return view
  const kept = new WeakMap<Of, { now: string; t: string }>()
  return (of) => {
    if (getHydrationKey()) return view(of)
    const { now } = useSite()
    // Solid's server takes an object's `t` as finished HTML.
    if (kept.get(of)?.now !== now) kept.set(of, { now, t: htmlOf(() => view(of)) })
    return kept.get(of) as unknown as JSX.Element
  }
}
