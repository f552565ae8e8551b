import type { Figure } from '#shared/election/theory.ts'
import type { Wording } from '#shared/wording.ts'

export const quantities = ['messages', 'phases', 'time'] as const
export const cases = ['best', 'average', 'worst'] as const

const signs = { exact: '', about: '≈\u202f', 'at-least': '≥\u202f', 'at-most': '≤\u202f' }

export function figureText(figure: Figure | undefined, words: Wording): string {
  if (!figure) return '–'
  return figure.value === Infinity ? '∞' : signs[figure.kind] + words.number(figure.value)
}

/** Follows the name of a figure that is drawn rather than written. */
export const signNote = (figure?: Figure): string =>
  figure && figure.kind !== 'exact' ? ` (${signs[figure.kind].trim()})` : ''
