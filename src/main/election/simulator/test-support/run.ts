import * as fc from 'fast-check'
import { builtInAlgorithms } from '#main/election/built-in.ts'
import { builtInNames } from '#shared/election/algorithm-choice.ts'
import { Replay } from '#shared/election/replay/replay.ts'
import { delayModels, scenarioSchema } from '#shared/election/scenario.ts'
import { validate } from '#shared/validate.ts'
import { simulate } from '../simulate.ts'

export function run(input, options = {}) {
  const scenario = validate(scenarioSchema, { seed: 1, ...input })
  return simulate(builtInAlgorithms[scenario.algorithm], scenario, options)
}

export const replayOf = (input) => new Replay(run(input, { trace: true }))

export const stepsOf = (replay, last = replay.length) =>
  Array.from({ length: last }, (_, index) => replay.step(index + 1))

export function problemOf(action) {
  try {
    action()
  } catch (error) {
    return error.problem ?? error
  }
}

/** Scenarios, less their algorithm, that keep every assumption. */
export const soundRings = fc.integer({ min: 2, max: 24 }).chain((size) =>
  fc.record({
    size: fc.constant(size),
    ids: fc.constantFrom('random', 'ascending', 'descending', 'sinalgo'),
    initiators: fc.oneof(fc.constantFrom('all', 'random'), fc.record({ count: fc.integer({ min: 1, max: size }) })),
    mode: fc.constantFrom('async', 'async', 'sync'),
    delay: fc.constantFrom(...delayModels),
    stagger: fc.constantFrom(0, 0, 3, 40),
    tags: fc.integer({ min: 2, max: 9 }),
    seed: fc.nat(),
  }),
)

/** Any algorithm under any faults. */
export const anyScenarios = fc
  .tuple(
    soundRings,
    fc.record({
      algorithm: fc.constantFrom(...builtInNames),
      fifo: fc.boolean(),
      loss: fc.constantFrom(0, 0, 0.05),
      duplication: fc.constantFrom(0, 0, 0.1),
      duplicateIds: fc.constantFrom(false, false, true),
      crash: fc.option(fc.record({ position: fc.constantFrom(1, 2), time: fc.nat(6) }), { nil: undefined, freq: 2 }),
      budget: fc.constant(300),
    }),
  )
  .map(([ring, faults]) => ({ ...ring, ...faults }))
