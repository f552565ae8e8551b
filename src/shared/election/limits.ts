import type { Problem } from '../problem.ts'
import { lectureOf, titleOf } from './algorithm-choice.ts'
import type { Scenario } from './scenario.ts'

/** The same on every machine, so that a scenario that runs on one runs on all. */
export const maxRunBytes = 1e9

/** Only a duplicating channel or a faulty algorithm comes near. */
export const maxInFlight = (size: number): number => Math.max(2_000_000, 3 * size)

/** For an algorithm whose memory was not measured, such as a student's. */
const usualBytesPerProcess = 1000

type Sized = Pick<Scenario, 'algorithm' | 'size' | 'initiators'>

/** Random initiators are half of the ring, on average. */
function expectedInitiators({ size, initiators }: Omit<Sized, 'algorithm'>): number {
  if (initiators === 'all') return size
  if (initiators === 'random') return Math.ceil(size / 2)
  return Math.min(size, Array.isArray(initiators) ? new Set(initiators).size : initiators.count)
}

export function estimateBytes(scenario: Sized): number {
  const { perProcess = usualBytesPerProcess, perListedId = 0 } = lectureOf(scenario.algorithm).memory ?? {}
  return scenario.size * perProcess + expectedInitiators(scenario) ** 2 * perListedId
}

/** Why a run would not fit in memory, with the largest size that would. */
export function findSizeProblem(scenario: Sized): Problem | undefined {
  const bytes = estimateBytes(scenario)
  if (bytes <= maxRunBytes) return undefined
  let fits = 2
  for (let leap = 2 ** 30; leap >= 1; leap /= 2)
    if (estimateBytes({ ...scenario, size: fits + leap }) <= maxRunBytes) fits += leap
  const { algorithm, size } = scenario
  return {
    code: 'ring-too-large',
    values: { algorithm: titleOf(algorithm), size, megabytes: Math.ceil(bytes / 1e6), fits },
  }
}

/** Where nothing bounds a run, the default budget keeps the wait short. */
function patienceFor({ algorithm, size, duplication, tags }: Scenario): number {
  if (lectureOf(algorithm).usesTags && tags === 1) return 1e6 + 3 * size
  return typeof algorithm === 'string' && duplication === 0 ? Infinity : 1e8 + 100 * size
}

/** The most steps that a run takes before it is stopped. */
export function budgetOf(scenario: Scenario): number {
  const { algorithm, size, duplication, budget, choices } = scenario
  const ample = Math.max(10_000, Math.min(20 * size * size, patienceFor(scenario)))
  const chosen = choices.reduce((sum, choice) => sum + ('run' in choice ? choice.run : 3), 0)
  // Every copy of a message lengthens a list, where there are any.
  const perListedId = lectureOf(algorithm).memory?.perListedId
  const fitting = perListedId && duplication > 0 ? Math.floor(maxRunBytes / perListedId) : Infinity
  return Math.min(fitting, budget ?? ample + chosen)
}
