import { InvalidArgumentError } from 'commander'
import { readCountList } from '#shared/count-list.ts'
import { splitItems } from '#shared/split-items.ts'

/** Reads `1000`, `1_000`, `1e3` or `0.5`. Ranges are the schema's business. */
export function numberArgument(text: string): number {
  const value = text.trim() === '' ? NaN : Number(text.replaceAll('_', ''))
  if (!Number.isFinite(value)) throw new InvalidArgumentError(`“${text}” is not a number.`)
  return value
}

/** The items of a list in which a comma or a space may also set off thousands. */
export function countItems(text: string): string[] {
  const { items, doubt } = readCountList(text)
  if (doubt)
    throw new InvalidArgumentError(
      `“${doubt.typed}” may be one number or two. Write ${doubt.one} for one, or "${doubt.first}, ${doubt.second}" for two.`,
    )
  return items
}

export const countListArgument = (text: string): number[] => countItems(text).map(numberArgument)

/** For an option that may be repeated. */
export function collectArgument(text: string, earlier: string[] = []): string[] {
  return [...earlier, text]
}

export const wordArgument = (text: string): string => text.trim().toLowerCase()

/** Reads `random` or `3,1,2`. */
export function wordOrNumbersArgument(text: string): string | number[] {
  return /^\s*[a-z]/i.test(text) ? wordArgument(text) : splitItems(text).map(numberArgument)
}

/** A single count, in which a comma, a point or a space can only set off thousands. */
export function countArgument(text: string): number {
  return numberArgument(/^[1-9]\d{0,2}([\s,.]\d{3})+$/.test(text) ? text.replace(/\D/g, '') : text)
}

/** Reads `0.05` or `5%`. */
export function chanceArgument(text: string): number {
  return text.endsWith('%') ? numberArgument(text.slice(0, -1)) / 100 : numberArgument(text)
}

/** Reads `5000`, `20k`, `1.5MB` or `2 Go`, in powers of 1,000. */
export function sizeArgument(text: string): number {
  const [, digits, prefix] = /^([\d_]+(?:\.\d+)?)\s*([kmg]?)[bo]?$/.exec(wordArgument(text)) ?? []
  if (!digits) throw new InvalidArgumentError(`“${text}” is not a size such as 5000, 20KB or 1.5MB.`)
  return Math.round(numberArgument(digits) * 1000 ** (prefix ? 'kmg'.indexOf(prefix) + 1 : 0))
}
