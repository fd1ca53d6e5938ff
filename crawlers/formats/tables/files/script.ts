import { type AnyNode, type Options, parse, parseExpressionAt } from 'acorn'
import { type RecursiveVisitors, recursive } from 'acorn-walk'
import { LIMITS } from '../../../../core/shared/limits.ts'
import { checkBytes, UnreadableError } from '../reading.ts'
import { checkDepth, type Fields } from './records.ts'

const OPTIONS: Options = {
  ecmaVersion: 'latest',
  allowReturnOutsideFunction: true,
  allowAwaitOutsideFunction: true,
  allowImportExportEverywhere: true,
}
/** Up to the literal of a declaration, past any TypeScript type. */
const DECLARATION =
  /^[ \t]*(?:export )?(?:(?:const|let|var) |window\.)([\w$]+)(?::[^=\n]{1,200})? ?= ?(?=[[{])/gm
const MOST_DECLARATIONS = 20

/** The name that a key, a variable or the end of `window.BOARD` gives. */
function nameOf(node: AnyNode): string {
  if (node.type === 'Identifier') return node.name
  if (node.type === 'MemberExpression') return nameOf(node.property)
  return node.type === 'Literal' ? String(node.value) : ''
}

function jsonIn(node: AnyNode): unknown {
  const [text] = node.type === 'CallExpression' && nameOf(node.callee) === 'parse' ? node.arguments : []
  try {
    return text ? JSON.parse(String(literalValue(text))) : undefined
  } catch {
    return undefined
  }
}

/** What is written out. Whatever would have to be computed is missing. */
function literalValue(node: AnyNode | null, depth = 0): unknown {
  checkDepth(depth)
  switch (node?.type) {
    case 'Literal':
      return node.regex ? undefined : node.value
    case 'TemplateLiteral':
      return node.expressions.length === 0 ? node.quasis[0]?.value.cooked : undefined
    case 'UnaryExpression': {
      const value = literalValue(node.argument, depth + 1)
      if (typeof value !== 'number') return undefined
      return new Map<string, unknown>([
        ['-', -value],
        ['+', value],
        ['!', !value],
      ]).get(node.operator)
    }
    case 'ArrayExpression':
      return node.elements.map((element) => literalValue(element, depth + 1))
    case 'ObjectExpression':
      return Object.fromEntries(
        node.properties.flatMap((property) =>
          property.type === 'Property' && !property.computed
            ? [[nameOf(property.key), literalValue(property.value, depth + 1)]]
            : [],
        ),
      )
    default:
      return node ? jsonIn(node) : undefined
  }
}

/** A tree takes about 200 bytes for each token, however short. */
function limitedOptions(): Options {
  let tokens = 0
  const onToken = (): void => {
    if (++tokens > LIMITS.scriptTokens)
      throw new UnreadableError(
        `The script has over ${LIMITS.scriptTokens.toLocaleString('en')} tokens, which is the limit. Publish its results as JSON or CSV.`,
      )
  }
  return { ...OPTIONS, onToken }
}

function parsed<T>(read: () => T): T | undefined {
  try {
    return read()
  } catch (error) {
    if (error instanceof SyntaxError) return undefined
    throw error
  }
}

/**
 * The array and object literals of a script, each under the name that it is assigned to. The script is parsed,
 * and never run. Of TypeScript or JSX, which the parser does not know, only plain declarations are read.
 */
export function literalsIn(script: string): Fields[] {
  checkBytes(script.length, LIMITS.scriptBytes)
  const program = parsed(() => parse(script, limitedOptions()))
  if (!program) {
    const options = limitedOptions()
    return [...script.matchAll(DECLARATION)]
      .slice(0, MOST_DECLARATIONS)
      .map(({ 0: start, 1: name = '', index }) => ({
        [name]: literalValue(parsed(() => parseExpressionAt(script, index + start.length, options)) ?? null),
      }))
  }
  const literals: Fields[] = []
  const visitors: RecursiveVisitors<string> = {
    VariableDeclarator: ({ id, init }, _, visit) => init && visit(init, nameOf(id)),
    AssignmentExpression: ({ left, right }, _, visit) => visit(right, nameOf(left)),
    ArrayExpression: (node, name) => literals.push({ [name]: literalValue(node) }),
    ObjectExpression: (node, name) => literals.push({ [name]: literalValue(node) }),
    CallExpression: (node, name, visit) => {
      const json = jsonIn(node)
      if (json) literals.push({ [name]: json })
      for (const part of [node.callee, ...node.arguments]) visit(part, name)
    },
  }
  try {
    recursive(program, '', visitors)
  } catch (error) {
    // A chain of thousands of calls or sums is parsed in a loop, but is too deep to walk.
    if (error instanceof RangeError) checkDepth(Infinity)
    throw error
  }
  return literals
}
