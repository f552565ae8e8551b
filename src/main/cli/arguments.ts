import { InvalidArgumentError } from 'commander'

/** Reads `1000`, `1_000`, `1e3` or `0.5`. Ranges are the schema's business. */
export function numberArgument(text: string): number {
  const value = text.trim() === '' ? NaN : Number(text.replaceAll('_', ''))
  if (!Number.isFinite(value)) throw new InvalidArgumentError(`“${text}” is not a number.`)
  return value
}

export function numberListArgument(text: string): number[] {
  return text
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map(numberArgument)
}

/** For an option that may be repeated. */
export function collectArgument(text: string, earlier: string[] = []): string[] {
  return [...earlier, text]
}
