import type { Algorithm } from '#shared/election/algorithm.ts'
import type { AlgorithmChoice } from '#shared/election/algorithm-choice.ts'
import { builtInAlgorithms } from './built-in.ts'
import { claimPulse } from './guard.ts'
import type { Machine } from './sandbox/machine.ts'

export { guarded } from './guard.ts'

/** An algorithm for the verifier. A student's file is sandboxed, and can only be loaded by a `guarded` job. */
export async function loadMachine(choice: AlgorithmChoice): Promise<Machine> {
  if (typeof choice === 'string') {
    const { nativeMachine } = await import('./sandbox/native-machine.ts')
    return nativeMachine(builtInAlgorithms[choice])
  }
  const pulse = claimPulse(choice.name)
  const { sandboxMachine } = await import('./sandbox/sandbox-machine.ts')
  return sandboxMachine(choice.name, choice.source, pulse)
}

/** The same for the simulator. A `guarded` job calls it before it does anything that must not be done twice. */
export async function loadAlgorithm(choice: AlgorithmChoice): Promise<Algorithm> {
  if (typeof choice === 'string') return builtInAlgorithms[choice]
  const machine = await loadMachine(choice)
  const { algorithmOf } = await import('./sandbox/machine-algorithm.ts')
  return algorithmOf(machine)
}
