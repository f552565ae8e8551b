import type { Algorithm } from '#shared/election/algorithm.ts'
import { budgetOf, findSizeProblem } from '#shared/election/limits.ts'
import type { RunResult } from '#shared/election/run.ts'
import type { Scenario } from '#shared/election/scenario.ts'
import { maxAnimatedSize } from '#shared/election/trace.ts'
import { ProblemError } from '#shared/problem.ts'
import { play, type Watcher } from './play.ts'
import { Recorder } from './recorder.ts'
import { Simulator } from './simulator.ts'

export interface SimulateOptions {
  /** Recording changes nothing in the run. */
  trace?: boolean
  watch?: Watcher
}

export function simulate(algorithm: Algorithm, scenario: Scenario, { trace, watch }: SimulateOptions = {}): RunResult {
  const tooLarge = findSizeProblem(scenario)
  if (tooLarge) throw ProblemError.from(tooLarge)

  const { size, seed } = scenario
  const recorder = trace ? new Recorder() : undefined
  const simulator = new Simulator(algorithm, scenario, recorder)
  const budget = budgetOf(scenario)
  const summary = play(simulator, seed, budget, watch)

  const { ids, initiators, initiatorCount } = simulator.ring
  const positions = (): number[] => ids.map((_, process) => process + 1).filter((position) => initiators[position - 1])
  return {
    ...summary,
    algorithm: { name: algorithm.name, anonymous: !!algorithm.anonymous, bidirectional: !!algorithm.bidirectional },
    size,
    seed,
    tags: simulator.node.tags,
    initiatorCount,
    budget,
    scenario,
    ring: trace || size <= maxAnimatedSize ? { ids, initiators: positions() } : undefined,
    trace: recorder?.trace,
  }
}
