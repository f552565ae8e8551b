import type { Wording } from '../wording.ts'

export interface Figure {
  /** Infinity where there is no bound. */
  value: number
  kind: 'exact' | 'about' | 'at-least' | 'at-most'
  /** In n, the size, and k, the number of initiators. */
  formula?: string
}

/** Over the orders of ids, the places of the initiators and the draws. What is not known is absent. */
export interface Cases {
  best?: Figure
  average?: Figure
  worst?: Figure
  /** The means on sorted ids, where the order matters. */
  ascending?: Figure
  descending?: Figure
}

export const cases = ['best', 'average', 'worst'] as const

export const measures = ['messages', 'phases', 'time'] as const
export type Measure = (typeof measures)[number]

/** Under the algorithm's assumptions. `time` is in rounds, with all initiators starting together. */
export type Theory = Record<Measure, Cases>

/** The default export of an algorithm's `theory.ts`, for `n` processes of which `k` initiate. */
export type TheoryOf = (n: number, k: number, tags: number) => Theory

export const exact = (value: number, formula?: string): Figure => ({ value, kind: 'exact', formula })

export const always = (figure: Figure): Cases => ({ best: figure, average: figure, worst: figure })

/** 1 + 1/2 + … + 1/count. */
export function harmonic(count: number): number {
  if (count > 10_000) return Math.log(count) + 0.577_215_664_901_532_9 + 1 / (2 * count) - 1 / (12 * count ** 2)
  let sum = 0
  for (let term = count; term > 0; term--) sum += 1 / term
  return sum
}

const signs = { exact: '', about: '≈\u202f', 'at-least': '≥\u202f', 'at-most': '≤\u202f' }

export function figureText(figure: Figure | undefined, words: Wording): string {
  if (!figure) return '–'
  return figure.value === Infinity ? '∞' : signs[figure.kind] + words.number(figure.value)
}

/** Follows the name of a figure that is drawn rather than written. */
export const signNote = (figure?: Figure): string =>
  figure && figure.kind !== 'exact' ? ` (${signs[figure.kind].trim()})` : ''
