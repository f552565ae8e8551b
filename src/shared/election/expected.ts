import { inEveryFolder } from './algorithm-choice.ts'
import { brokenAssumptions, type Conditions } from './assumptions.ts'
import type { RunResult } from './run.ts'
import type { Model, Scenario } from './scenario.ts'
import { choiceOf, type Combination, type Sweep, type SweepRow, tidy } from './sweep.ts'
import { type Cases, cases, type Figure, type Measure, type Theory, type TheoryOf } from './theory.ts'

const theories = inEveryFolder(
  'theory.ts',
  import.meta.glob<TheoryOf>('../../algorithms/*/theory.ts', { eager: true, import: 'default' }),
)

/** Theory counts time in rounds, which only equal delays and simultaneous starts follow. */
const keepsRounds = ({ mode, delay, stagger }: Model): boolean =>
  stagger === 0 && (mode === 'sync' || delay === 'constant')

/** As much of the theory as holds under these conditions. Nothing is known of a student's algorithm. */
function theoryUnder(conditions: Conditions, ring: Pick<RunResult, 'size' | 'initiatorCount' | 'tags'>): Theory {
  const theoryOf = typeof conditions.algorithm === 'string' && theories[conditions.algorithm]
  if (!theoryOf || brokenAssumptions(conditions).length > 0) return { messages: {}, phases: {}, time: {} }
  const theory = theoryOf(ring.size, ring.initiatorCount, ring.tags)
  return keepsRounds(conditions) ? theory : { ...theory, time: {} }
}

export function theoryOfRun(result: RunResult): Theory {
  const theory = theoryUnder(result.scenario, result)
  // A step chosen by hand does not wait for its delay.
  return result.scenario.choices.length === 0 ? theory : { ...theory, time: {} }
}

/** Why some of a built-in algorithm's theory is left out of a run. A theory that was never written needs no excuse. */
export function theoryGap(result: RunResult): 'noTheory' | 'rounds' | undefined {
  const { scenario } = result
  if (typeof scenario.algorithm !== 'string') return undefined
  if (brokenAssumptions(scenario).length > 0) return 'noTheory'
  const givesTime = ({ time }: Theory): boolean => cases.some((name) => time[name])
  const inRounds = theoryUnder({ ...scenario, mode: 'sync', stagger: 0 }, result)
  return givesTime(inRounds) && !givesTime(theoryOfRun(result)) ? 'rounds' : undefined
}

/** A row of a sweep, or a point between two. */
export type Case = Model & Combination & Pick<Scenario, 'algorithm'>

export const caseOf = (sweep: Sweep, row: SweepRow): Case => ({ ...sweep, ...row, algorithm: choiceOf(sweep, row) })

export const conditionsOf = (row: Case): Conditions => ({
  ...row,
  ids: row.ids ?? 'random',
  tags: row.tags ?? undefined,
})

export function casesOf(row: Case, measure: Measure): Cases {
  const { size, tags, initiators } = row
  if (initiators === 'random') return {}
  const initiatorCount = initiators === 'all' ? size : initiators
  return theoryUnder(conditionsOf(row), { size, tags: tags ?? size, initiatorCount })[measure]
}

/** What theory expects of a sweep's mean, where its assumptions hold. */
export function expectedOf(row: Case, measure: Measure): Figure | undefined {
  const { best, average, worst, ...sorted } = casesOf(row, measure)
  if (!average || best?.value === worst?.value || row.ids === null || row.ids === 'random') return average
  // newID breaks ties by position, so its orders are not quite equally likely.
  return row.ids === 'sinalgo' ? { ...average, kind: 'about' } : sorted[row.ids]
}

/** The theory's two fields in a sweep's row. */
export function theoryFields(row: Case): Pick<SweepRow, 'theoryMessages' | 'theoryMark'> {
  const figure = expectedOf(row, 'messages')
  return { theoryMessages: figure ? tidy(figure.value) : null, theoryMark: figure?.kind === 'about' ? '≈' : null }
}
