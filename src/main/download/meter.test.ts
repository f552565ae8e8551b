import { performance } from 'node:perf_hooks'
import * as fc from 'fast-check'
import { afterEach, expect, it, vi } from 'vitest'
import { Meter } from './meter.ts'

it('shows a steady rate as flat, however late the samples come, in a bounded number of points', () => {
  const meter = new Meter()
  for (let seconds = 0.1; seconds < 3600; seconds += 0.1 + (seconds % 0.07)) {
    meter.bytes = seconds * 1000
    meter.sample(seconds)
  }
  const { stepSeconds, bitsPerSecond } = meter.series
  expect(new Set(bitsPerSecond)).toEqual(new Set([8000]))
  expect([stepSeconds, bitsPerSecond.length]).toEqual([6.4, 562])
  expect(meter.bitsPerSecond).toBeCloseTo(8000)
})

afterEach(() => vi.restoreAllMocks())

const linkBytes = 125_000

/**
 * Each millisecond, `arriving` bytes reach the sockets, and a reader that is running takes up to four links' worth.
 * Timers come before reads, as in the event loop.
 */
function simulate(milliseconds: number, arriving: (time: number) => number, isHeldUp: (time: number) => boolean) {
  const clock = { now: 0, idle: 0 }
  vi.spyOn(performance, 'now').mockImplementation(() => clock.now)
  vi.spyOn(performance, 'eventLoopUtilization').mockImplementation(() => ({ ...clock, active: 0, utilization: 0 }))
  const meter = new Meter()
  const liveRates: number[] = []
  for (let waiting = 0, due = 100; ++clock.now <= milliseconds;) {
    waiting += arriving(clock.now)
    if (isHeldUp(clock.now)) continue
    if (clock.now >= due) {
      meter.sample()
      liveRates.push(meter.bitsPerSecond)
      due = clock.now + 100
    }
    const read = Math.min(waiting, 4 * linkBytes)
    if (read > 0) meter.add(read)
    waiting -= read
    clock.idle += 1 - read / (4 * linkBytes)
  }
  return { meter, rates: meter.series.bitsPerSecond, liveRates }
}

it('never shows more than the link carried, however the reader is held up, and loses no byte', () => {
  const stalls = fc.array(
    fc.record({ from: fc.integer({ min: 0, max: 3000 }), length: fc.integer({ min: 1, max: 900 }) }),
  )
  return fc.assert(
    fc.property(stalls, (held) => {
      const isHeldUp = (time: number) => held.some(({ from, length }) => time >= from && time < from + length)
      const { meter, rates, liveRates } = simulate(6000, (time) => (time <= 5500 ? linkBytes : 0), isHeldUp)
      expect(Math.max(...rates, ...liveRates)).toBeLessThan(1.012e9)
      expect(Math.min(...rates.slice(0, 54))).toBeGreaterThan(0.988e9)
      expect(rates.reduce((sum, rate) => sum + rate / 80, 0) / meter.bytes).toBeCloseTo(1, 6)
    }),
    { seed: 1, numRuns: 20 },
  )
})

it('keeps a real silence and a real peak', () => {
  const arriving = (time: number) => (time > 1000 && time <= 3000 ? 0 : time > 4000 && time <= 5000 ? 100_000 : 10_000)
  const { rates } = simulate(6000, arriving, () => false)
  expect(rates.slice(11, 22)).toEqual(Array(11).fill(0))
  expect(rates[45] / 800e6).toBeCloseTo(1, 1)
  expect(rates[35] / 80e6).toBeCloseTo(1, 1)
})
