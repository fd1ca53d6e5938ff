// Solid compiles a component's props to an object literal with getters. V8 takes fifteen times as long to make
// one as to make an instance of a class, and keeps all that its getters close over until a full collection.
// A page makes thousands, so on the server this plugin gives each shape of props a class instead.
import { type CallExpression, type Node, type ObjectExpression, type Property, parse } from 'acorn'
import { simple } from 'acorn-walk'
import MagicString from 'magic-string'
import type { Plugin } from 'vite'

/** Solid's functions that list an object's own keys, which an instance lacks. */
const LISTS_KEYS = ['_$mergeProps', '_$ssrElement', 'mergeProps', 'splitProps']
const OWN_PROPS = `
function _$ownProps(props) {
  const names = props?.constructor?._$names
  if (!names) return props
  const own = {}
  for (const name of names) Object.defineProperty(own, name, { enumerable: true, get: () => props[name] })
  return own
}`

type Shape = [name: string, isLazy: boolean][]

export function classProps(): Plugin {
  return {
    name: 'class-props',
    enforce: 'post',
    transform(code, id, options) {
      if (!options?.ssr || !id.endsWith('.tsx')) return null
      const edited = withClassProps(code)
      return { code: edited.toString(), map: edited.generateMap({ hires: 'boundary' }) }
    },
  }
}

/** `f(C, { get a() { … } })` becomes `f(C, new Props({ a: () => { … } }))`, which reads the same. */
export function withClassProps(code: string): MagicString {
  const edited = new MagicString(code)
  const classes = new Map<string, string>()
  const wrap = ({ start, end }: Node, call: string): void =>
    void edited.prependRight(start, `${call}(`).appendLeft(end, ')')
  const classOf = (shape: Shape): string => {
    const key = JSON.stringify(shape)
    const name = classes.get(key) ?? `_$Props${classes.size}`
    if (!classes.has(key)) edited.prepend(classText(name, shape))
    classes.set(key, name)
    return name
  }
  simple(parse(code, { ecmaVersion: 'latest', sourceType: 'module' }), {
    CallExpression({ callee, arguments: given }: CallExpression) {
      if (callee.type !== 'Identifier') return
      if (LISTS_KEYS.includes(callee.name))
        for (const source of given) if (source.type === 'Identifier') wrap(source, '_$ownProps')
      const props = given[1]
      if (callee.name !== '_$createComponent' || props?.type !== 'ObjectExpression') return
      const shape = shapeOf(props)
      if (!shape?.some(([, isLazy]) => isLazy)) return
      for (const [at, [name, isLazy]] of shape.entries()) {
        const { start, value } = props.properties[at] as Property
        if (isLazy && value.type === 'FunctionExpression')
          edited.update(start, value.body.start, `${JSON.stringify(name)}: () => `)
      }
      wrap(props, `new ${classOf(shape)}`)
    },
  })
  return edited.append(OWN_PROPS)
}

/** Null if the source does not give every name. */
function shapeOf({ properties }: ObjectExpression): Shape | null {
  const shape: Shape = []
  for (const property of properties) {
    if (property.type !== 'Property') return null
    const { key, computed, kind } = property
    if (key.type === 'Literal') shape.push([String(key.value), kind === 'get'])
    else if (key.type === 'Identifier' && !computed) shape.push([key.name, kind === 'get'])
    else return null
  }
  return shape
}

function classText(className: string, shape: Shape): string {
  const getters = shape.map(([name, isLazy]) => {
    const key = JSON.stringify(name)
    return `get ${key}() { return this.#given[${key}]${isLazy ? '()' : ''} }`
  })
  const names = JSON.stringify(shape.map(([name]) => name))
  return `class ${className} { static _$names = ${names}; #given; constructor(given) { this.#given = given } ${getters.join(' ')} }\n`
}
