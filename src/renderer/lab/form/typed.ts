import { readCountList } from '#shared/count-list.ts'
import type { Experiment } from '#shared/lab/experiment.ts'
import type { Setting } from '#shared/settings/setting.ts'

/** Those that the form keeps under `typed`. The target and the operated hosts have controls of their own. */
export const formSettings = ({ settings }: Experiment): Setting[] =>
  settings.filter(({ key }) => key !== 'testbedHost' && key !== 'operator')

/** What the form's control holds for a setting: a list of numbers is edited as text. */
export function toTyped({ kind }: Setting, value: unknown): unknown {
  if (kind !== 'counts') return value
  // Spaces alone take less room, but could set off thousands.
  const spaced = (value as number[]).join(' ')
  return readCountList(spaced).doubt ? spaced.replaceAll(' ', ', ') : spaced
}

/** An emptied number, or a list that reads in two ways, is null, so that the schema refuses it instead of taking its default. */
export function fromTyped({ kind }: Setting, typed: unknown): unknown {
  if (kind === 'counts') {
    const { items, doubt } = readCountList(typed as string)
    return doubt ? null : items.map(Number)
  }
  return kind === 'text' ? typed || undefined : (typed ?? null)
}
