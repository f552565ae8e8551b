export type Tone = 'neutral' | 'info' | 'good' | 'bad' | 'warning'

export interface Fact {
  label: string
  value: string
  /** A second, smaller line, such as the true or the expected value. */
  note?: string
  tone?: Tone
}

export const changedFacts = (facts: Fact[], usual: Fact[]): Fact[] =>
  facts.filter((fact) => !usual.some(({ label, value }) => label === fact.label && value === fact.value))
