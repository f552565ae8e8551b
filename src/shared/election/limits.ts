import type { Problem } from '../problem.ts'
import type { BuiltInName } from './algorithm-choice.ts'
import { lectureOf } from './catalogue.ts'
import type { Scenario } from './scenario.ts'

/** The same on every machine, so that a scenario that runs on one runs on all. */
export const maxRunBytes = 1e9

/** Only a duplicating channel or a faulty algorithm comes near. */
export const maxInFlight = (size: number): number => Math.max(2_000_000, 3 * size)

/** Measured peaks, with the garbage that waits to be collected. */
const bytesPerProcess: Record<BuiltInName, number> = {
  'le-lann': 250,
  'chang-roberts': 250,
  peterson: 500,
  'itai-rodeh': 800,
  franklin: 400,
  'hirschberg-sinclair': 625,
}
const bytesPerOwnProcess = 1000
const bytesPerListedId = 25

type Sized = Pick<Scenario, 'algorithm' | 'size' | 'initiators'>

/** Random initiators are half of the ring, on average. */
export function expectedInitiators({ size, initiators }: Omit<Sized, 'algorithm'>): number {
  if (initiators === 'all') return size
  if (initiators === 'random') return Math.ceil(size / 2)
  return Math.min(size, Array.isArray(initiators) ? new Set(initiators).size : initiators.count)
}

export function estimateBytes(scenario: Sized): number {
  const { algorithm, size } = scenario
  if (typeof algorithm !== 'string') return size * bytesPerOwnProcess
  const lists = algorithm === 'le-lann' ? expectedInitiators(scenario) ** 2 * bytesPerListedId : 0
  return size * bytesPerProcess[algorithm] + lists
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
    values: { algorithm: lectureOf(algorithm).title, size, megabytes: Math.ceil(bytes / 1e6), fits },
  }
}

/** Where nothing bounds a run, the default budget keeps the wait short. */
function patienceFor({ algorithm, size, duplication, tags }: Scenario): number {
  if (algorithm === 'itai-rodeh' && tags === 1) return 1e6 + 3 * size
  return typeof algorithm === 'string' && duplication === 0 ? Infinity : 1e8 + 100 * size
}

/** The most steps that a run takes before it is stopped. */
export function budgetOf(scenario: Scenario): number {
  const { algorithm, size, duplication, budget, choices } = scenario
  const ample = Math.max(10_000, Math.min(20 * size * size, patienceFor(scenario)))
  const chosen = choices.reduce((sum, choice) => sum + ('run' in choice ? choice.run : 3), 0)
  // Every copy of a message lengthens one of Le Lann's lists.
  const fitting = algorithm === 'le-lann' && duplication > 0 ? Math.floor(maxRunBytes / bytesPerListedId) : Infinity
  return Math.min(fitting, budget ?? ample + chosen)
}
