import { checkAssumptions, type Conditions } from '../catalogue.ts'
import type { RunResult } from '../run.ts'
import type { Model, Scenario } from '../scenario.ts'
import { type Setting, type SweepRow, tidy } from '../sweep.ts'
import { type Cases, type Figure, type RingShape, type Theory, theoryOf } from './theory.ts'

export type Measure = keyof Theory

/** Theory counts time in rounds, which only equal delays and simultaneous starts follow. */
const keepsRounds = ({ mode, delay, stagger }: Model): boolean =>
  stagger === 0 && (mode === 'sync' || delay === 'constant')

/** As much of the theory as holds under these conditions. */
function theoryUnder(conditions: Conditions, shape: RingShape): Theory {
  if (checkAssumptions(conditions).some(({ broken }) => broken)) return { messages: {}, phases: {}, time: {} }
  const theory = theoryOf(conditions.algorithm, shape)
  return keepsRounds(conditions) ? theory : { ...theory, time: {} }
}

export function theoryOfRun(result: RunResult): Theory {
  const theory = theoryUnder(result.scenario, result)
  // A step chosen by hand does not wait for its delay.
  return result.scenario.choices.length === 0 ? theory : { ...theory, time: {} }
}

/** A row of a sweep, or a point between two. */
export type Case = Model & Setting & Pick<Scenario, 'algorithm'>

const countOf = ({ size, initiators }: Setting): number => (typeof initiators === 'number' ? initiators : size)

export const conditionsOf = (row: Case): Conditions => ({
  ...row,
  ids: row.ids ?? 'random',
  tags: row.tags ?? undefined,
})

export function casesOf(row: Case, measure: Measure): Cases {
  const { size, tags, initiators } = row
  if (initiators === 'random') return {}
  return theoryUnder(conditionsOf(row), { size, tags: tags ?? size, initiatorCount: countOf(row) })[measure]
}

/** The k initiators, placed at random, are (n + 1)/(k + 1) apart on average. */
function sortedChangRoberts(row: Case): Figure {
  const [n, k] = [row.size, countOf(row)]
  const gap = (n + 1) / (k + 1)
  return { value: row.ids === 'ascending' ? n * k - (gap * k * (k - 1)) / 2 : n + gap * (k - 1), kind: 'exact' }
}

/** What theory expects of a sweep's mean, where its assumptions hold. */
export function expectedOf(row: Case, measure: Measure): Figure | undefined {
  const { best, average, worst } = casesOf(row, measure)
  if (!average || best?.value === worst?.value || row.ids === null || row.ids === 'random') return average
  // newID breaks ties by position, so its orders are not quite equally likely.
  if (row.ids === 'sinalgo') return { ...average, kind: 'about' }
  // For Peterson and Franklin, sorted ids have a single local minimum.
  return row.algorithm === 'chang-roberts' ? sortedChangRoberts(row) : best
}

/** The theory's two fields in a sweep's row. */
export function theoryFields(row: Case): Pick<SweepRow, 'theoryMessages' | 'theoryMark'> {
  const figure = expectedOf(row, 'messages')
  return { theoryMessages: figure ? tidy(figure.value) : null, theoryMark: figure?.kind === 'about' ? '≈' : null }
}
