import { greatest } from 'd3-array'
import { roundOffNoise } from '../../../../core/standings/columns.ts'
import type { Cell } from '../grid.ts'

/** A number as printed, with its unit and whatever follows it. */
export interface Figure {
  digits: string
  unit: string
  rest: string
}

/** Digits with their separators, in either convention. Spaces group thousands only. */
const DIGITS = String.raw`[+-]?(?:\d{1,3}(?:[ '\u2019]\d{3})+(?:[.,]\d+)?(?!\d)|\d+(?:[.,]\d+)*\.?|[.,]\d+)(?:e[+-]?\d{1,3})?`

const MULTIPLES = { k: 1e3, m: 1e6, million: 1e6, b: 1e9, bn: 1e9, g: 1e9, billion: 1e9, t: 1e12 }
const DURATIONS = {
  µs: 1e-6,
  us: 1e-6,
  ms: 1e-3,
  s: 1,
  sec: 1,
  secs: 1,
  seconds: 1,
  min: 60,
  mins: 60,
  minutes: 60,
  h: 3600,
  hr: 3600,
  hrs: 3600,
  hours: 3600,
  days: 86_400,
}
const AMOUNTS = {
  kb: 1e3,
  mb: 1e6,
  gb: 1e9,
  tb: 1e12,
  kib: 2 ** 10,
  mib: 2 ** 20,
  gib: 2 ** 30,
  wh: 1,
  kwh: 1e3,
  '¢': 0.01,
  $: 1,
  usd: 1,
}
const FACTORS = new Map(Object.entries({ ...MULTIPLES, ...DURATIONS, ...AMOUNTS }))
const PLAIN_UNITS = /^([%€£¥x×]|pts?|points|fps|db|[a-z]+\/s(ec)?|j|w|分)?$/

const FIGURE = new RegExp(`^[~≈]? ?([$€£¥])? ?(${DIGITS}) ?([%$€£¥¢×]|[\\p{L}]+(?:/s(?:ec)?)?)?(.*)$`, 'iu')
/** Uncertainty, a remark in brackets, a change since last time, or the unit that a price is for. */
const MAY_FOLLOW =
  /^$|^[([±↑↓▲▼]|^\+\/?-|^\+[\d.,]+%? ?\/ ?-|^-[\d.,]+%? ?\/ ?\+|^[+-][\d.]+%?$|^\/ ?1?[a-z]|^[,;] ?(95% ?)?CI\b/i
const DECORATION =
  /\\?[*†‡§¶^]|\p{Extended_Pictographic}|\ufe0f|:\w{3,30}:|[{}]|\\(textbf|mathbf|underline)|\\(?=%)|^'/gu
/** Unicode's normal form would make 98¹ into 981. */
const RAISED_FOOTNOTE = /(?<=[\d%)\]] ?)[⁰¹²³⁴-⁹]+(,[⁰¹²³⁴-⁹]+)*/g
const COMPOUND_DURATION = /^(?:(\d+) ?h(?:rs?)? ?)?(?:(\d+) ?m(?:in)? ?)?(?:(\d+(?:\.\d+)?) ?s(?:ec)?)?$/
const MISSING =
  /^([-–—−_/\\?.*x✗×]*|n\/?\.?a\.?|#n\/a|nan|null|none|nil|unk(nown)?|tb[ad]|undisclosed|pending|oom|#|not? (available|applicable|reported|tested))$/i

/** Most cells are just this, and need none of the patterns above. */
export const PLAIN_NUMBER = /^\d{1,20}(?:\.\d{1,20})?$/

export function isMissing(text: string): boolean {
  return MISSING.test(text)
}

export function isDuration(unit: string): boolean {
  return Object.hasOwn(DURATIONS, unit)
}

/** One spelling for the signs that are typed in many. */
export function plainSigns(text: string): string {
  return text
    .replace(RAISED_FOOTNOTE, '')
    .normalize('NFKC')
    .replace(/^\$(.+)\$(?= ?%?$)/, '$1')
    .replace(/\} ?[_^]\{(?=[+-])/, '/')
    .replace(/_(?=\{|\\pm)/, ' ')
    .replace(/[−–—]/g, '-')
    .replace(/μ/g, 'µ')
    .replace(/\$?\\pm\$?/g, '±')
    .replace(DECORATION, '')
    .trim()
}

/** As in "< 5%": it belongs in a column of numbers, but is none. */
export function isBound(text: string): boolean {
  return /^[<>≤≥]/.test(text) && readFigure(text.replace(/^.=? ?/, '')) !== undefined
}

/** `1h 20m` in seconds. */
function readCompoundDuration(text: string): Figure | undefined {
  const parts = COMPOUND_DURATION.exec(text)?.slice(1) ?? []
  if (parts.filter(Boolean).length < 2) return undefined
  const seconds = parts.reduce((sum, part) => sum * 60 + Number(part ?? 0), 0)
  return { digits: String(roundOffNoise(seconds)), unit: 's', rest: '' }
}

export function readFigure(text: string): Figure | undefined {
  if (PLAIN_NUMBER.test(text)) return { digits: text, unit: '', rest: '' }
  if (!/\p{N}/u.test(text) || /^[a-z]{2}/i.test(text)) return undefined
  const [, currency, digits, suffix = '', rest = ''] = FIGURE.exec(plainSigns(text.slice(0, 80))) ?? []
  const unit = suffix.toLowerCase() || (currency ?? '')
  if (!digits || !(FACTORS.has(unit) || PLAIN_UNITS.test(unit)) || !MAY_FOLLOW.test(rest.trim()))
    return readCompoundDuration(text)
  // 7-13 is a range or a date, and 7 -0.3 a change.
  return /^-[\d.]+%?$/.test(rest) ? undefined : { digits, unit, rest: rest.trim() }
}

/** Whether these digits can only be read with a decimal comma, or only with a decimal point. */
function usesComma(digits: string): boolean | undefined {
  const point = digits.indexOf('.')
  if (point > 0 && point !== digits.length - 4 && point === digits.lastIndexOf('.') && !digits.includes(','))
    return false
  if (/^[+-]?[1-9]\d{0,2}[.,]\d{3}$/.test(digits)) return undefined
  const marks = digits.match(/[.,]/g) ?? []
  if (marks.length === 0) return undefined
  const isGrouping = marks.length > 1 && marks[0] === marks.at(-1)
  return (marks.at(-1) === ',') !== isGrouping
}

/** How many more of the figures show a decimal comma than a decimal point. */
export function decimalCommaLead(figures: readonly (Figure | undefined)[]): number {
  return figures.reduce((lead, figure) => {
    const comma = figure && usesComma(figure.digits)
    return comma === undefined ? lead : lead + (comma ? 1 : -1)
  }, 0)
}

export function isAmbiguous(figure: Figure | undefined): boolean {
  return figure !== undefined && /[.,]/.test(figure.digits) && usesComma(figure.digits) === undefined
}

/** Null for what only looks like a number, such as the version 1.2.3. */
export function toNumber(digits: string, decimalComma: boolean): number | null {
  if (!decimalComma && /^\d+(?:\.\d+)?$/.test(digits)) return Number(digits)
  const [grouping, decimal] = (usesComma(digits) ?? decimalComma) ? ['.', ','] : [',', '.']
  if (digits.includes(grouping) && !/^[+-]?\d{1,3}([.,]\d{3})+([.,]\d+)?$/.test(digits)) return null
  const value = Number(digits.replace(/[ '’]/g, '').replaceAll(grouping, '').replace(decimal, '.'))
  return Number.isFinite(value) ? value : null
}

export function figureIn(cell: Cell): Figure | undefined {
  if (cell.number !== undefined) return { digits: '', unit: '', rest: '' }
  return readFigure(cell.text) ?? (cell.lines?.[0] ? readFigure(cell.lines[0]) : undefined)
}

/** `22B (235B total)`, `22B / 235B` and `235B-A22B` give an active and a total size, of which the total is larger. */
export function totalSizeIn(cell: Cell): Figure | undefined {
  if (PLAIN_NUMBER.test(cell.text)) return figureIn(cell)
  const sizes = [...cell.text.matchAll(/(?<![\d.x×])(\d+(?:\.\d+)?) ?([bt])\b/gi)].map(
    ([, digits = '', unit = '']): Figure => ({ digits, unit: unit.toLowerCase(), rest: '' }),
  )
  if (sizes.length !== 2 || cell.text.includes('+')) return figureIn(cell)
  return greatest(sizes, ({ digits, unit }) => Number(digits) * (FACTORS.get(unit) ?? 1))
}

/** What brings each figure of a column into one unit: 7B is multiplied out, and 900 ms joins 1.2 s as 0.9. */
export function unitConverter(
  figures: readonly (Figure | undefined)[],
): (value: number, unit: string) => number {
  const isMultiple = (unit: string): boolean => Object.hasOwn(MULTIPLES, unit)
  const common =
    figures.find((figure) => figure?.unit && FACTORS.has(figure.unit) && !isMultiple(figure.unit))?.unit ?? ''
  return (value, unit) => {
    if (!unit) return value
    const factor = unit === 'm' && isDuration(common) ? 60 : FACTORS.get(unit)
    if (factor === undefined || unit === common) return value
    return roundOffNoise((value * factor) / (FACTORS.get(common) ?? 1))
  }
}
