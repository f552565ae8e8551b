import type { BuiltInName } from '../algorithm-choice.ts'
import type { Setting } from '../sweep.ts'
import { type Cases, type Figure, type Theory, theoryOf } from './theory.ts'

export type Measure = keyof Theory

function caseOf(algorithm: BuiltInName, { ids, initiators }: Setting): keyof Cases | undefined {
  if (ids !== 'ascending' && ids !== 'descending') return 'average'
  if (algorithm === 'chang-roberts' && initiators === 'all') return ids === 'ascending' ? 'worst' : 'best'
  // Sorted ids have a single local minimum.
  return algorithm === 'peterson' || algorithm === 'franklin' ? 'best' : undefined
}

export function casesOf(algorithm: BuiltInName, { size, tags, initiators }: Setting, measure: Measure): Cases {
  if (initiators === 'random') return {}
  return theoryOf(algorithm, { size, tags: tags ?? size, initiatorCount: initiators === 'all' ? size : initiators })[
    measure
  ]
}

/** What theory expects of a sweep's mean, under the algorithm's assumptions. */
export function expectedOf(algorithm: BuiltInName, setting: Setting, measure: Measure): Figure | undefined {
  const cases = casesOf(algorithm, setting, measure)
  const name = cases.best?.value === cases.worst?.value ? 'average' : caseOf(algorithm, setting)
  const figure = name && cases[name]
  return figure && Number.isFinite(figure.value) ? figure : undefined
}
