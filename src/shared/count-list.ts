import { splitItems } from './split-items.ts'

export interface CountList {
  items: string[]
  /** A stretch of the text that may be one count or two, and the whole text as it reads each way. */
  doubt?: { typed: string; one: string; first: string; second: string; asOne: string; asTwo: string }
}

/** Groups that cannot be counts of their own: after a mark that no list uses, or with a leading zero. */
const sureGroups = /(?<![\d.])[1-9]\d{0,2}(?:[.'’_\u00a0\u202f]\d{3}(?![\de])|[, ]0\d\d(?!\d))+/g
/** Millions, of which either group has a leading zero. */
const sureMillions = /(?<![\d.])[1-9]([, ])(?:0\d\d\1\d{3}|\d{3}\1[0]\d\d)(?!\d|\1[0])/g
const possibleGroup = /(?<!\d)([1-9]\d{0,2})([, ])(?=(\d{3})(?!\d))/g

const digitsOf = (count: string): string => count.replace(/\D/g, '')
const isPowerOfTwo = (count: number): boolean => Number.isInteger(Math.log2(count))

/** Lists grow by moderate steps, between related numbers, as `10,100` and `16,256` do. `2,500` and `62,500` do not. */
const isUsualStep = (from: number, to: number): boolean =>
  to > from && ((to <= 10 * from && (to % from === 0 || from % 10 === 0)) || (isPowerOfTwo(from) && isPowerOfTwo(to)))

/** Splits a list of counts, in which a comma or a space may also set off thousands. */
export function readCountList(typed: string): CountList {
  const text = typed.replace(sureMillions, digitsOf).replace(sureGroups, digitsOf)
  const items = splitItems(text)
  for (const { 1: first, 2: mark, 3: second, index } of text.matchAll(possibleGroup)) {
    const [before, after] = [text.slice(0, index), text.slice(index + first.length + 1)]
    const continuesList = Number(new RegExp(`(\\d+)${mark}$`).exec(before)?.[1]) < Number(first)
    if (continuesList || isUsualStep(Number(first), Number(second))) continue
    const [asOne, asTwo] = ['', ', '].map((joint) => before + first + joint + after)
    return { items, doubt: { typed: first + mark + second, one: first + second, first, second, asOne, asTwo } }
  }
  return { items }
}
