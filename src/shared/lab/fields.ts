import { readCountList } from '../count-list.ts'
import type { Wording } from '../wording.ts'
import { type Label, labels } from './labels.ts'

/** A setting of an experiment's job, labelled by `lab.fields.<label or key>`. Its default is the schema's. */
export type Field = {
  key: string
  label?: string
  advanced?: boolean
  /** Hides a field that the other settings make meaningless. */
  when?: (settings: Record<string, unknown>) => boolean
} & ({ kind: 'count' | 'seconds' | 'counts' | 'text' } | { kind: 'one-of' | 'some-of'; options: readonly Label[] })

export const commonFields: Field[] = [
  { key: 'connectSeconds', kind: 'seconds', advanced: true },
  { key: 'idleSeconds', kind: 'seconds', advanced: true },
  { key: 'userAgent', kind: 'text', advanced: true },
  { key: 'caFile', kind: 'text', advanced: true },
]

export const fieldLabel = ({ key, label = key }: Field, words: Wording): string => words.t(`lab.fields.${label}`)

/** What the form's control holds for a setting: a list of numbers is edited as text. */
export function toTyped({ kind }: Field, value: unknown): unknown {
  if (kind !== 'counts') return value
  // Spaces alone take less room, but could set off thousands.
  const spaced = (value as number[]).join(' ')
  return readCountList(spaced).doubt ? spaced.replaceAll(' ', ', ') : spaced
}

/** An emptied number, or a list that reads in two ways, is null, so that the schema refuses it instead of taking its default. */
export function fromTyped({ kind }: Field, typed: unknown): unknown {
  if (kind === 'counts') {
    const { items, doubt } = readCountList(typed as string)
    return doubt ? null : items.map(Number)
  }
  return kind === 'text' ? typed || undefined : (typed ?? null)
}

export function fieldText({ kind }: Field, value: unknown, words: Wording): string {
  const itemText = (item: unknown): string => {
    if (typeof item === 'number' && kind !== 'counts')
      return kind === 'seconds' ? words.seconds(item) : words.number(item)
    return kind === 'text' || kind === 'counts' ? String(item) : labels[item as Label][words.language]
  }
  return [value].flat().map(itemText).join(', ')
}
