import { expect, it } from 'vitest'
import { withClassProps } from '../../scripts/class-props.ts'

/** Runs compiled code, in which making a component just gives its props. */
function run(code: string) {
  const solid = 'const _$createComponent = (_, props) => props, _$mergeProps = (props) => ({ ...props });'
  return new Function(`${withClassProps(`${solid} ${code}`)}; return result`)()
}

it('reads each lazy prop at each use, and none before', () => {
  const { props, before } = run(`let reads = 0
    const props = _$createComponent(0, { plain: 1, get lazy() { return ++reads }, get ["aria-label"]() { return 'x' } })
    const result = { props, before: reads }`)
  expect([before, props.plain, props.lazy, props.lazy, props['aria-label']]).toEqual([0, 1, 1, 2, 'x'])
  expect(Object.getPrototypeOf(props)).not.toBe(Object.prototype)
})

it('keeps nested components, and props that are spread', () => {
  const result =
    run(`const props = _$createComponent(0, { a: 1, get b() { return _$createComponent(0, { get c() { return 2 } }).c } })
    const result = _$mergeProps(props)`)
  expect(result).toEqual({ a: 1, b: 2 })
})
