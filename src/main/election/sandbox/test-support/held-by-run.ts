// Prints the most megabytes that a run holds, garbage aside. It needs a process of its own, with `--expose-gc`.
import { runnerImport } from 'vite'
import { algorithmOf } from '../machine-algorithm.ts'
import { nativeMachine } from '../native-machine.ts'

// These reach the glob that finds the algorithms, which plain Node cannot run.
const { simulate } = (await runnerImport('#main/election/simulator/simulate.ts')).module
const { scenarioSchema } = (await runnerImport('#shared/election/scenario.ts')).module

const { size, line, steps } = {
  growing: { size: 40, line: 2000, steps: 1640 },
  large: { size: 60_000, line: 0, steps: 120_000 },
}[process.argv[2]]

const heap = () => (gc(), process.memoryUsage().heapUsed / 1e6)
const before = heap()
const machine = nativeMachine({
  name: 'Log',
  init: () => ({ log: '' }),
  start: (_state, node) => node.send({ identity: node.id }),
  receive(state, message, node) {
    state.log += String(node.id).padEnd(line, '.')
    node.send(message)
  },
})
let [calls, most] = [0, 0]
const step = (...call) => {
  if (++calls % (steps / 4) === 0) most = Math.max(most, heap() - before)
  return machine.step(...call)
}
const scenario = scenarioSchema.parse({ algorithm: { name: 'log.ts', source: '' }, size, seed: 1, budget: steps })
simulate(algorithmOf({ ...machine, step }), scenario, { trace: size <= 200 })
console.log(most)
