import type { Algorithm } from '#shared/election/algorithm.ts'
import type { AlgorithmChoice } from '#shared/election/algorithm-choice.ts'
import { builtInAlgorithms } from './built-in.ts'
import type { Machine } from './sandbox/machine.ts'

/** An algorithm for the verifier. A student's file is sandboxed, and needs the `pulse` of a guarded job's context. */
export async function loadMachine(choice: AlgorithmChoice, pulse: Int32Array | undefined): Promise<Machine> {
  if (typeof choice === 'string') {
    const { nativeMachine } = await import('./sandbox/native-machine.ts')
    return nativeMachine(builtInAlgorithms[choice])
  }
  if (!pulse) throw new Error(`${choice.name} may only run in a watched thread`)
  const { sandboxMachine } = await import('./sandbox/sandbox-machine.ts')
  return sandboxMachine(choice.name, choice.source, pulse)
}

/** The same for the simulator. */
export async function loadAlgorithm(choice: AlgorithmChoice, pulse: Int32Array | undefined): Promise<Algorithm> {
  if (typeof choice === 'string') return builtInAlgorithms[choice]
  const machine = await loadMachine(choice, pulse)
  const { algorithmOf } = await import('./sandbox/machine-algorithm.ts')
  return algorithmOf(machine)
}
