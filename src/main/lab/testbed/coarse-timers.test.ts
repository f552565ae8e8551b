import { once } from 'node:events'
import { connect } from 'node:net'
import { expect, onTestFinished, test, vi } from 'vitest'
import { Clock } from '#main/clock.ts'
import { Link } from './link.ts'
import { testFarm } from './test-support/farm.ts'

const tick = 15.625

/** Has every timer wait for the next tick of Windows' clock. */
function useCoarseTimers() {
  const fine = setTimeout
  vi.stubGlobal('setTimeout', (action, delay = 1, ...values) => {
    const now = performance.now()
    return fine(action, Math.ceil(Math.ceil((now + Math.max(1, delay)) / tick) * tick - now), ...values)
  })
  onTestFinished(() => void vi.unstubAllGlobals())
}

test('with coarse timers a host of 20 ms answers in 20 ms, and sends at its rate', async () => {
  useCoarseTimers()
  const host = { latencyMs: 20, megabitsPerSecond: 20, smallestBytes: 50_000, largestBytes: 50_000 }
  const { port, pathname } = new URL((await testFarm({ preset: 'steady', hosts: [host] })).urls[0])
  const waits: number[] = []
  const totals: number[] = []
  const socket = connect(Number(port), '127.0.0.1')
  onTestFinished(() => void socket.destroy())
  for (let count = 0; count < 25; count++) {
    const start = performance.now()
    socket.write(`GET ${pathname} HTTP/1.1\r\nHost: a\r\n\r\n`)
    let bytes = (await once(socket, 'data'))[0].length
    waits.push(performance.now() - start)
    await new Promise<void>((resolve) => {
      if (bytes > 50_000) return resolve()
      socket.on('data', (chunk) => (bytes += chunk.length) > 50_000 && resolve())
    })
    socket.removeAllListeners('data')
    totals.push(performance.now() - start)
  }
  // A busy machine only ever adds time, so the quicker downloads show what the testbed does.
  const quick = (times: number[]) => times.toSorted((a, b) => a - b)[3]
  expect(Math.abs(quick(waits) - 20)).toBeLessThan(2.5)
  expect(Math.abs(quick(totals) - 40)).toBeLessThan(3.5)
})

test('with coarse timers a full link loses none of its rate', () => {
  vi.useFakeTimers()
  useCoarseTimers()
  onTestFinished(() => void vi.useRealTimers())
  const link = new Link(1e9, new Clock(17))
  let sent = 0
  link.add({ startAt: performance.now(), bytes: 1e10, demand: () => 1e6, send: (bytes) => (sent += bytes) })
  vi.advanceTimersByTime(4000)
  link.close()
  expect(sent / 500e6).toBeCloseTo(1, 2)
})
