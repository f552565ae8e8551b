import { execFile } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'
import { scenarioSchema } from '#shared/election/scenario.ts'
import { simulate } from '../simulator/simulate.ts'
import type { Machine } from './machine.ts'
import { algorithmOf } from './machine-algorithm.ts'

const program = fileURLToPath(new URL('test-support/held-by-run.ts', import.meta.url))

async function megabytesHeldBy(name: string): Promise<number> {
  const { stdout } = await promisify(execFile)(process.execPath, ['--expose-gc', program, name])
  return Number(stdout)
}

test.concurrent('a traced run whose states grow holds about their last texts', async () => {
  // 40 states of 80 KB, twice over, and as much in the trace.
  expect(await megabytesHeldBy('growing')).toBeLessThan(25)
})

test.concurrent('a large ring holds under 250 bytes a process', async () => {
  expect(await megabytesHeldBy('large')).toBeLessThan(15)
})

/** Each process keeps a state of that length, and sends one message to its neighbour. */
function hoarder(stateLength: number, messageLength: number) {
  const [state, message] = [stateLength, messageLength].map((length) => `["${'.'.repeat(length)}"]`)
  const step: Machine['step'] = (_process, call) => ({
    state,
    elects: false,
    sends: call === 'start' ? [{ message, side: 'right' }] : [],
  })
  const algorithm = algorithmOf({ name: 'Hoarder', anonymous: true, bidirectional: false, step })
  return (size: number) => simulate(algorithm, scenarioSchema.parse({ algorithm: 'itai-rodeh', size, seed: 1 }))
}

test('a run stops before its states or its messages take too much, and an earlier run does not count', () => {
  for (const run of [hoarder(9000, 0), hoarder(0, 9000)]) {
    for (const size of [4000, 4000]) expect(run(size).ending).toBe('finished')
    expect(() => run(12_000)).toThrow('algorithm-run-memory')
    expect(run(4000).ending).toBe('finished')
  }
})
