import { budgetOf } from '#shared/election/limits.ts'
import { Random } from '#shared/random.ts'
import { streams } from '../simulator/chance.ts'
import { play, stepsBetweenChecks } from '../simulator/play.ts'
import { Simulator } from '../simulator/simulator.ts'
import type { Plan } from './plan.ts'
import type { SharedTallies } from './shared-tallies.ts'
import { Tally } from './tally.ts'

/** Run r of every cell has this seed plus r: algorithms meet the same rings, and nearby sweep seeds share none. */
export function firstSeedOf(sweepSeed: number): number {
  return new Random(sweepSeed, streams.sweep).below(2 ** 30)
}

function runBatches({ seed, cells, batches }: Plan, tallies: SharedTallies, watch: () => boolean): void {
  const firstSeed = firstSeedOf(seed)
  let simulator: Simulator | undefined
  let unwatchedSteps = 0
  for (let batch = tallies.claim(); batch !== undefined; batch = tallies.claim()) {
    const { cell, firstRun, runs } = batches[batch]
    const { algorithm, scenario } = cells[cell]
    if (simulator?.scenario !== scenario) simulator = new Simulator(algorithm, scenario)
    const budget = budgetOf(scenario)
    const tally = new Tally()
    for (let run = firstRun; run < firstRun + runs; run++) {
      const summary = play(simulator, firstSeed + run, budget, watch)
      if (summary.ending === 'cancelled') return
      tally.addRun(summary, firstSeed + run)
      if ((unwatchedSteps += summary.steps) < stepsBetweenChecks) continue
      unwatchedSteps = 0
      if (watch()) return
    }
    tallies.handIn(batch, tally)
  }
}

/** Runs batches until none is left. When `shouldStop`, asked often, says so, or a run throws, every thread stops. */
export function workOn(plan: Plan, tallies: SharedTallies, shouldStop: () => boolean): void {
  try {
    runBatches(plan, tallies, () => {
      if (shouldStop()) tallies.stop()
      return tallies.stopped
    })
  } catch (error) {
    tallies.stop()
    throw error
  }
}
