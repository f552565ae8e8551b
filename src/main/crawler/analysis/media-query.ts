/** 1 or 0, or a half for what CSS calls unknown: it then survives `not`, and `and` and `or` are min and max. */
type Truth = number
const unknown = 0.5

/** A large, dense desktop screen, to which pages give their largest pictures. Lengths are in CSS pixels. */
export const desktop = { width: 2560, height: 1440, resolution: 3 }

const amounts = new Map(
  Object.entries({
    ...desktop,
    'pixel-ratio': desktop.resolution,
    'aspect-ratio': desktop.width / desktop.height,
    color: 8,
    'color-index': 0,
    monochrome: 0,
    grid: 0,
  }),
)
const keywords = new Map(
  Object.entries({
    orientation: 'landscape',
    hover: 'hover',
    'any-hover': 'hover',
    pointer: 'fine',
    'any-pointer': 'fine',
    'prefers-color-scheme': 'light',
    'prefers-contrast': 'no-preference',
    'prefers-reduced-motion': 'no-preference',
    'prefers-reduced-transparency': 'no-preference',
    'forced-colors': 'none',
    'color-gamut': 'srgb',
    'dynamic-range': 'standard',
    'display-mode': 'browser',
    scripting: 'enabled',
    update: 'fast',
  }),
)
const units = new Map(
  Object.entries({
    ...{ '': 1, px: 1, em: 16, rem: 16, ch: 8, ex: 8, in: 96, cm: 96 / 2.54, mm: 96 / 25.4, pt: 96 / 72, pc: 16 },
    ...{ vw: desktop.width / 100, vh: desktop.height / 100, dppx: 1, x: 1, dpi: 1 / 96, dpcm: 2.54 / 96 },
  }),
)
/** No real query comes near, and the time to read one grows with the square of its length. */
const longestQuery = 2000

/** A number with its unit, a ratio, or the screen's own amount of something. NaN for anything else. */
function amountOf(text: string): number {
  const [, number, unit = '', divisor = '1'] = /^\s*([+-]?[\d.]+)([a-z]*)\s*(?:\/\s*([\d.]+)\s*)?$/.exec(text) ?? []
  if (number) return (Number(number) * (units.get(unit) ?? NaN)) / Number(divisor)
  return amounts.get(text.trim().replace(/^(?:-webkit-)?device-/, '')) ?? NaN
}

function compare(left: number, sign: string, right: number): Truth {
  if (Number.isNaN(left - right)) return unknown
  return Number(sign.includes(left < right ? '<' : left > right ? '>' : '='))
}

/** Such as `hover`, `min-width: 40em` or `400px <= width < 900px`. */
function feature(text: string): Truth {
  const range = text.split(/([<>]=?|=)/)
  if (range.length === 3 || range.length === 5) {
    const step = (at: number): Truth => compare(amountOf(range[at - 1]), range[at], amountOf(range[at + 1]))
    return Math.min(step(1), step(range.length - 2))
  }
  const [name, value] = text.split(':').map((part) => part.trim())
  const keyword = keywords.get(name)
  if (keyword) return Number(value === undefined ? !/^no/.test(keyword) : value === keyword)
  if (value === undefined) return compare(amountOf(name), '>', 0)
  const sign = name.includes('min-') ? '>=' : name.includes('max-') ? '<=' : '='
  return compare(amountOf(name.replace(/m(?:in|ax)-/, '')), sign, amountOf(value))
}

/** Brackets already worked out, each written `#truth`, joined by `not`, `and` or `or`. */
function condition(text: string): Truth {
  const truths = (text.match(/(?<=#)[\d.]+/g) ?? []).map(Number)
  const shape = text.replace(/#[\d.]+/g, '#').replace(/\s/g, '')
  if (shape === 'not#') return 1 - truths[0]
  if (/^#(?:and#)*$/.test(shape)) return Math.min(...truths)
  return /^#(?:or#)+$/.test(shape) ? Math.max(...truths) : unknown
}

function query(text: string): Truth {
  const [, prefix, medium, rest] = /^\s*(?:(only|not)\s+)?([a-z-]+)(?:\s+and\s(.*)|\s*)$/s.exec(text) ?? []
  if (!medium) return condition(text)
  const truth = Math.min(Number(medium === 'all' || medium === 'screen'), rest ? condition(rest) : 1)
  return prefix === 'not' ? 1 - truth : truth
}

const sum = (terms: string): number =>
  terms.split(/\s(?=[+-]\s)/).reduce((total, term) => total + amountOf(term.replace(/\s/g, '')), 0)

/** Whether a `media` attribute holds on the `desktop` screen, with a browser's default preferences. */
export function matchesDesktop(media: string): boolean {
  if (!media.trim()) return true
  if (media.length > longestQuery) return false
  const innermost = /\(([^()]*)(?:\)|$)/
  let text = media.toLowerCase().replace(/calc\(([^()]*)\)/g, (_, terms: string) => String(sum(terms)))
  while (innermost.test(text))
    text = text.replace(
      innermost,
      (_, inner: string) => ` #${inner.includes('#') ? condition(inner) : feature(inner)} `,
    )
  return text.split(',').some((one) => query(one) === 1)
}
