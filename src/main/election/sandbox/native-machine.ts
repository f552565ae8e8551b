import type { Algorithm } from '#shared/election/algorithm.ts'
import { problemAt } from './faults.ts'
import { createCodec, type Fail } from './guest/codec.ts'
import { createStepper } from './guest/stepper.ts'
import { type Draw, limits, type Machine, readEffects } from './machine.ts'

/** A trusted algorithm under the same rules as a student's, outside the sandbox. */
export function nativeMachine(algorithm: Algorithm): Machine {
  const fail: Fail = (code, values) => {
    throw problemAt(code, algorithm.name, undefined, values)
  }
  let currentDraw: Draw
  const step = createStepper(createCodec(fail, limits.nesting), (count) => currentDraw(count), fail, limits)
  return {
    name: algorithm.name,
    anonymous: !!algorithm.anonymous,
    bidirectional: !!algorithm.bidirectional,
    step({ id, size, initiator, tags }, call, state, message, draw) {
      currentDraw = draw
      return readEffects(step(algorithm, [call, id, size, initiator, tags, JSON.parse(state), JSON.parse(message)]))
    },
  }
}
