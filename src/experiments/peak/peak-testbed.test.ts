// Every limited host of every preset is tried in simulated time, beside the inquiry. Here the sockets are real.
import { test, vi } from 'vitest'
import { strategies } from './settings.ts'
import { testbedHost, tryTwice } from './test-support/peak-cases.ts'

// These mostly wait, for a ban to end.
vi.setConfig({ maxConcurrency: 10, testTimeout: 240_000 })

const campus = [
  { ...testbedHost({}, 22), strategy: 'incremental', connections: 900, rampSeconds: 3 },
  { ...testbedHost({ seed: 6 }, 18), strategy: 'slow', connections: 900, rampSeconds: 3 },
]

const eachKind = [
  { maxPerSecond: 35, banSeconds: 3 },
  { maxConnections: 45, refusal: '503', banSeconds: 3 },
  { maxPerSecond: 28 },
  { maxConnections: 60, refusal: 'reset' },
  { maxConnections: 3 },
].flatMap((limits) =>
  strategies.map((strategy) => ({
    ...testbedHost({ hosts: [{ latencyMs: 60, jitterMs: 25, ...limits }] }),
    strategy,
    connections: 120,
    rampSeconds: 1,
  })),
)

test.concurrent.for([...campus, ...eachKind])(
  'the $strategy ramp finds $name within 10%',
  async ({ name, truth, run, ...settings }, { expect }) => {
    const { outcome, found } = await tryTwice({ name, truth, run }, settings)
    expect(outcome, found).toBe('right')
  },
)
