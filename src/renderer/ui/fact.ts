import type { Tone } from './tone.ts'

export interface Fact {
  label: string
  value: string
  /** A second, smaller line, such as the true or the expected value. */
  note?: string
  tone?: Tone
}
