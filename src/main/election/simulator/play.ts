import { maxInFlight } from '#shared/election/limits.ts'
import type { Ending, RunSummary, Verdict } from '#shared/election/run.ts'
import { ticksPerUnit } from '#shared/election/trace.ts'
import { ProblemError } from '#shared/problem.ts'
import { Adversary } from './adversary.ts'
import type { Simulator } from './simulator.ts'

export const stepsBetweenChecks = 4096
const loopTurns = 3

/** Called every few thousand steps. Answering true stops the run. */
export type Watcher = (simulator: Simulator) => boolean

interface Conclusion {
  ending: Ending
  loop?: RunSummary['loop']
  /** Whether the loop leaves no message waiting for ever. */
  fair?: boolean
}

/** Gives nothing where it took every step up to `limit` and could go on. */
function runAlone(simulator: Simulator, limit: number, watch?: Watcher): Ending | undefined {
  for (;;) {
    simulator.runUntil(Math.min(limit, simulator.steps + stepsBetweenChecks))
    if (simulator.isOver) return 'finished'
    if (simulator.steps >= limit) return undefined
    if (simulator.inFlight > maxInFlight(simulator.node.size)) return 'flood'
    if (watch?.(simulator)) return 'cancelled'
  }
}

/** Plays the scenario's choices and its loop. Gives nothing where the run is to carry on by itself. */
function followChoices(simulator: Simulator, budget: number, watch?: Watcher): Conclusion | undefined {
  const { choices, loopFrom = choices.length } = simulator.scenario
  const adversary = new Adversary(simulator)
  const follow = (from: number, to: number): Conclusion | undefined => {
    for (let index = from; index < to; index++) {
      if (simulator.steps >= budget) return { ending: 'budget' }
      if (watch?.(simulator)) return { ending: 'cancelled' }
      const choice = choices[index]
      if ('run' in choice) {
        const ending = runAlone(simulator, Math.min(budget, simulator.steps + choice.run), watch)
        if (ending && ending !== 'finished') return { ending }
      } else {
        adversary.take(choice, index + 1)
      }
    }
    return undefined
  }

  const stopped = follow(0, loopFrom)
  if (stopped || loopFrom === choices.length) return stopped

  const { picture, owed } = adversary.survey()
  const before = simulator.steps
  adversary.served.clear()
  for (let turn = 0; turn < loopTurns; turn++) {
    const stoppedInLoop = follow(loopFrom, choices.length)
    if (stoppedInLoop) return stoppedInLoop
    if (simulator.isOver || adversary.survey().picture !== picture) throw new ProblemError('loop-not-closed')
  }
  return {
    ending: 'loop',
    loop: { firstStep: before + 1, lastStep: before + (simulator.steps - before) / loopTurns },
    fair: owed.every((name) => adversary.served.has(name)),
  }
}

/** One whole run, with its verdicts. */
export function play(simulator: Simulator, seed: number, budget: number, watch?: Watcher): RunSummary {
  simulator.restart(seed)
  const chosen = simulator.scenario.choices.length > 0 ? followChoices(simulator, budget, watch) : undefined
  const { ending, loop, fair }: Conclusion = chosen ?? { ending: runAlone(simulator, budget, watch) ?? 'budget' }

  const { leaders, leaderCount, steps, network } = simulator
  const seenWhole = ending === 'finished' || fair === true
  const safety: Verdict = leaderCount > 1 ? 'violated' : seenWhole ? 'holds' : 'unknown'
  const liveness: Verdict = leaderCount > 0 ? 'holds' : seenWhole ? 'violated' : 'unknown'
  return {
    leaders,
    leaderCount,
    messages: network.sent,
    lost: network.lost,
    duplicated: network.duplicated,
    steps,
    time: simulator.now / ticksPerUnit,
    phases: simulator.phases,
    ending,
    safety,
    liveness,
    safetyStep: leaderCount > 1 ? leaders[1].step : undefined,
    livenessStep: liveness === 'violated' ? (loop?.firstStep ?? steps) : undefined,
    loop,
  }
}
