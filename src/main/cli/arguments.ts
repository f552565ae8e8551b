import { InvalidArgumentError } from 'commander'
import { readCountList } from '../../shared/count-list.ts'
import { splitItems } from '../../shared/split-items.ts'

/** Reads `1000`, `1_000`, `1e3` or `0.5`. Ranges are the schema's business. */
export function numberArgument(text: string): number {
  const value = text.trim() === '' ? NaN : Number(text.replaceAll('_', ''))
  if (!Number.isFinite(value)) throw new InvalidArgumentError(`“${text}” is not a number.`)
  return value
}

export function numberListArgument(text: string): number[] {
  return splitItems(text).map(numberArgument)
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
