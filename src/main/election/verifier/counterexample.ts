import type { AlgorithmChoice } from '#shared/election/algorithm-choice.ts'
import type { Choice } from '#shared/election/scenario.ts'
import type { Counterexample } from '#shared/election/verifier/verify.ts'
import { valueOf } from '../sandbox/machine.ts'
import type { Transitions } from './model/transitions.ts'
import type { Violation } from './ring-search.ts'
import type { Step } from './search/explorer.ts'

/** A violation as a scenario that the simulator replays. */
export function toCounterexample(
  { property, kind, ring, steps, loop }: Violation,
  { algorithm, fifo }: { algorithm: AlgorithmChoice; fifo: boolean },
  { machine, messages }: Transitions,
): Counterexample {
  const size = ring.ids.length
  const choiceOf = ({ slot, message, successor: { draws } }: Step): Choice => ({
    ...(slot < size ? { start: slot + 1 } : { deliver: (slot % size) + 1 }),
    ...(slot >= 2 * size && { from: 'right' as const }),
    // By content, since ranks in a channel can differ from one turn of a loop to the next.
    ...(slot >= size && !fifo && { message: valueOf(messages[message]) }),
    ...(draws.length > 0 && { draws }),
  })
  const choices = [...steps.filter(({ isInit }) => !isInit), ...loop].map(choiceOf)
  const initDraws = steps.filter(({ isInit }) => isInit).flatMap(({ successor }) => successor.draws)
  const ids = machine.anonymous ? null : ring.ids
  const initiators = ring.initiators.flatMap((initiates, at) => (initiates ? [at + 1] : []))
  return {
    property,
    kind,
    ids,
    initiators,
    steps: choices.length,
    ...(loop.length > 0 && { loopSteps: loop.length }),
    scenario: {
      algorithm,
      size,
      ids: ids ?? 'ascending',
      initiators,
      tags: ring.tags,
      fifo,
      seed: 0,
      ...(initDraws.length > 0 && { initDraws }),
      choices,
      ...(loop.length > 0 && { loopFrom: choices.length - loop.length }),
    },
  }
}
