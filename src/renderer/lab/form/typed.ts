import { readCountList } from '#shared/count-list.ts'
import type { Experiment } from '#shared/lab/experiment.ts'
import { defaultOf, type Setting } from '#shared/settings/setting.ts'
import { splitItems } from '#shared/split-items.ts'

/** Those that the form keeps under `typed`. The target and the operated hosts have controls of their own. */
export const formSettings = ({ settings }: Experiment): Setting[] =>
  settings.filter(({ key }) => key !== 'testbedHost' && key !== 'operator')

/** What the form's control holds for a setting: a list of numbers or words is edited as text. */
export function toTyped({ kind }: Setting, value: unknown): unknown {
  if (kind !== 'counts' && kind !== 'words') return value
  const items = (value ?? []) as unknown[]
  if (kind === 'words') return items.join(', ')
  // Spaces alone take less room, but could set off thousands.
  const spaced = items.join(' ')
  return readCountList(spaced).doubt ? spaced.replaceAll(' ', ', ') : spaced
}

/**
 * An emptied number that has a default, or a list that reads in two ways, is null, so that the schema refuses it instead
 * of taking that default.
 */
export function fromTyped(setting: Setting, typed: unknown): unknown {
  const { kind } = setting
  if (kind === 'text') return typed || undefined
  if ((typed ?? '') === '' && defaultOf(setting) === undefined) return undefined
  if (kind === 'words') return splitItems(typed as string)
  if (kind !== 'counts') return typed ?? null
  const { items, doubt } = readCountList(typed as string)
  return doubt ? null : items.map(Number)
}
