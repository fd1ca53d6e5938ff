import { beforeAll, expect, it } from 'vitest'
import { LIMITS } from '../../../../core/shared/limits.ts'
import { readResults } from '../../../../crawlers/formats/tables/read.ts'

const problemOf = (text: string, fileName: string) =>
  readResults(Buffer.from(text), { fileName }).problems[0]?.message ?? ''

// Reading up to the real limit takes seconds.
beforeAll(() => {
  const { yamlTokens, scriptTokens } = LIMITS
  Object.assign(LIMITS, { yamlTokens: 1000, scriptTokens: 1000 })
  return () => void Object.assign(LIMITS, { yamlTokens, scriptTokens })
})

it.each([
  ['results.json', () => `[${'{},'.repeat(LIMITS.jsonValues / 4)}{}]`, /12,000,000 values/],
  ['results.md', () => '*a* [b](c)\n\n'.repeat(LIMITS.markdownMarks / 4), /500,000 lines and marks/],
  ['results.yml', () => `a: 1${'\n'.repeat(LIMITS.yamlTokens)}`, /1,000 tokens/],
  ['results.js', () => `const a = [${'1,'.repeat(LIMITS.scriptTokens)}]`, /1,000 tokens/],
  ['results.ts', () => `const a: A = [${'1,'.repeat(LIMITS.scriptTokens)}]`, /1,000 tokens/],
])('refuses a %s of small size and very many parts', (fileName, make, message) => {
  expect(problemOf(make(), fileName)).toMatch(message)
})

it('does not count what is inside a string of JSON', () => {
  const rows = [71, 64, 58].map((accuracy) => ({ model: `oak-${accuracy}b`, accuracy }))
  const text = JSON.stringify({ note: `"${'{'.repeat(LIMITS.jsonValues / 2)}`, rows })
  expect(readResults(Buffer.from(text), { fileName: 'results.json' }).tables[0]?.entries).toHaveLength(3)
})
