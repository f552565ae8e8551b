import { describe, test } from 'vitest'
import { lacksNginx } from '#test-support/nginx.ts'
import { strategies } from './settings.ts'
import { limitConn, limitReq, tryTwice, workerConnections } from './test-support/peak-cases.ts'

const onEveryRamp = [
  workerConnections(48),
  limitConn(100, 500),
  limitConn(7, 444),
  limitReq(24),
  limitReq(40, 'burst=10 nodelay'),
  limitReq(15, 'burst=12'),
].flatMap((peakCase) => strategies.map((strategy) => ({ ...peakCase, strategy, connections: 160, rampSeconds: 1 })))

const others = [
  { ...workerConnections(512), strategy: 'burst', connections: 700, holdSeconds: 5 },
  { ...limitConn(33, 429), strategy: 'incremental', connections: 100, rampSeconds: 1 },
  { ...limitReq(7), strategy: 'burst', connections: 50 },
  { ...limitReq(60, 'burst=45'), strategy: 'incremental', connections: 200, rampSeconds: 1 },
]

// These need the most requests in a second, so they come last, when the others leave the processor to them.
const fastest = [
  { ...limitReq(100), strategy: 'burst', connections: 100 },
  { ...limitReq(100, 'burst=20 nodelay'), strategy: 'slow', connections: 256, rampSeconds: 1 },
  { ...limitReq(100, 'burst=100 nodelay'), strategy: 'slow', connections: 400, rampSeconds: 1 },
]

describe.skipIf(lacksNginx)('against nginx', () => {
  test.concurrent.for([...others, ...onEveryRamp, ...fastest])(
    'the $strategy ramp finds $name within 10%',
    { timeout: 180_000 },
    async ({ name, truth, run, ...settings }, { expect }) => {
      const { outcome, found } = await tryTwice({ name, truth, run }, { holdSeconds: 2, ...settings })
      expect(outcome, found).toBe('right')
    },
  )
})
