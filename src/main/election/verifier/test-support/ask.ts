import { expect } from 'vitest'
import { algorithmOf } from '#main/election/sandbox/machine-algorithm.ts'
import { nativeMachine } from '#main/election/sandbox/native-machine.ts'
import { simulate } from '#main/election/simulator/simulate.ts'
import { readScenario, writeScenario } from '#shared/election/scenario-file.ts'
import { verify } from '../verify.ts'

export const upTo = (size: number) => Array.from({ length: size }, (_, at) => at + 1)

/** Its clock stands still, so that only the memory budget ends a search, at the same point on any machine. */
export const patientObserver = { now: () => 0, isCancelled: () => false, report(_snapshot) {} }

export function ask(algorithm, question, observer = patientObserver) {
  const defaults = { algorithm: { name: 'a.ts', source: '' }, fifo: true, reduction: true, seconds: 1, megabytes: 500 }
  return verify(nativeMachine(algorithm), { ...defaults, ...question }, observer)
}

/** Saves each counterexample, reads it back, and plays it in the simulator. */
export function expectReplays(algorithm, result) {
  expect(result.counterexamples.map(({ property }) => property)).toEqual(
    ['safety', 'liveness'].filter((property) => result[property] === 'violated'),
  )
  for (const { scenario, kind, steps, loopSteps } of result.counterexamples) {
    const saved = readScenario(writeScenario({ ...scenario, budget: 4 * steps + 100 }))
    const run = simulate(algorithmOf(nativeMachine(algorithm)), saved)
    if (kind === 'two-leaders') expect(run).toMatchObject({ safety: 'violated', safetyStep: steps })
    if (kind === 'dead-end') expect(run).toMatchObject({ liveness: 'violated', ending: 'finished', steps })
    if (kind === 'loop')
      expect(run).toMatchObject({ liveness: 'violated', loop: { firstStep: steps - loopSteps + 1, lastStep: steps } })
  }
}
