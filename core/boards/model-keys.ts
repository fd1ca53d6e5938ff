import { memoized } from '../shared/memoized.ts'

const MAX_PARTS = 5
const MAX_KEYS = 600
const MARKS = ' ABCDEFGHIJKLMNOPQRSTUVWXYZ'

/** The runs of letters and of digits in a model's name, so that "GPT-4o" and "gpt 4 o" read alike. */
export function modelNameParts(name: string): string[] {
  const plain = name.toLowerCase().replace(/(?<=\d)\.0(?!\d)|(?<![a-z])v(?=\d)/g, '')
  return plain.match(/[a-z]+|\d+/g) ?? []
}

const keysOfName = memoized((name) => {
  const parts = modelNameParts(name.replace(/^[\w.-]+\//, '').slice(0, 80)).slice(0, MAX_PARTS)
  return parts.map((_, at) => parts.slice(0, at + 1).join('')).filter((key) => /^[a-z]./.test(key))
}, 10_000)

/**
 * The beginnings of these models' names, by which a search finds the board that scores them.
 *
 * @example modelKeysOf(['openai/whisper-large-v3']) // ['whisper', 'whisperlarge', 'whisperlarge3']
 */
export function modelKeysOf(names: string[]): string[] {
  const keys = new Set<string>()
  for (const name of names) for (const key of keysOfName(name)) keys.add(key)
  return fewestModelKeys(keys)
}

/** Each key once. Of too many, the short ones stay, as they name whole families. */
export function fewestModelKeys(keys: Iterable<string>): string[] {
  const distinct = [...new Set(keys)]
  if (distinct.length <= MAX_KEYS) return distinct
  return distinct
    .sort()
    .sort((a, b) => a.length - b.length)
    .slice(0, MAX_KEYS)
}

/**
 * Keys in a quarter of the room. They are sorted, and a capital stands for the start that one shares with the
 * one before it: A for one character, B for two.
 *
 * @example packModelKeys(['oak', 'oak7', 'oak7b', 'yew']) // 'oakC7Db yew'
 */
export function packModelKeys(keys: string[]): string {
  const parts = keys.toSorted().map((key, at, sorted) => {
    const before = sorted[at - 1] ?? ''
    let shared = 0
    while (shared < Math.min(before.length, MARKS.length - 1) && before[shared] === key[shared]) shared++
    return MARKS[shared] + key.slice(shared)
  })
  return parts.join('').trimStart()
}

export function unpackModelKeys(packed: string): string[] {
  let key = ''
  return (` ${packed}`.match(/[ A-Z][a-z\d]+/g) ?? []).map((part) => {
    key = key.slice(0, MARKS.indexOf(part.charAt(0))) + part.slice(1)
    return key
  })
}
