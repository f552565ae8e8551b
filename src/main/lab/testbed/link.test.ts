import * as fc from 'fast-check'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { fairShare, Link } from './link.ts'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

/** Gives the times of the first and last byte of each flow, in milliseconds. */
function carry(megabits, flows) {
  const link = new Link(megabits && megabits * 1e6)
  const origin = performance.now()
  const times = flows.map(({ start = 0, bytes, megabits, stalledUntil = 0 }) => {
    const seen = { first: NaN, last: NaN, bytes: 0 }
    link.add({
      startAt: origin + start,
      bytes,
      demand: () => (performance.now() - origin < stalledUntil ? 0 : megabits * 125),
      send(count) {
        seen.last = performance.now() - origin
        seen.first ||= seen.last
        seen.bytes += count
      },
    })
    return seen
  })
  vi.runAllTimers()
  return times
}

test('a flow starts after its latency and lasts what its bandwidth says, within 2 ms', () =>
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 400 }),
      fc.integer({ min: 1, max: 2_000_000 }),
      fc.integer({ min: 2, max: 1000 }),
      (start, bytes, megabits) => {
        const [seen] = carry(null, [{ start, bytes, megabits }])
        expect(seen).toMatchObject({ first: start, bytes })
        expect(Math.abs(seen.last - start - bytes / (megabits * 125))).toBeLessThan(2)
      },
    ),
  ))

test('what a slow flow leaves of the link is shared equally, and freed when a flow ends', () => {
  const [slow, short, long] = carry(50, [
    { bytes: 3_750_000, megabits: 10 },
    { bytes: 2_500_000, megabits: 100 },
    { bytes: 7_500_000, megabits: 100 },
  ])
  expect(slow.last).toBeCloseTo(3000, -1)
  expect(short.last).toBeCloseTo(1000, -1)
  expect(long.last).toBeCloseTo(2000, -1)
})

test('a receiver that does not read takes nothing from the others', () => {
  const [stalled, other] = carry(8, [
    { bytes: 1_000_000, megabits: 100, stalledUntil: 2000 },
    { bytes: 1_000_000, megabits: 100 },
  ])
  expect(other.last).toBeCloseTo(1000, -1)
  expect(Math.abs(stalled.last - 3000)).toBeLessThan(10)
})

test('the fair share fills the link, or meets every demand', () =>
  fc.assert(
    fc.property(fc.array(fc.nat(1000)), fc.integer({ min: 1, max: 5000 }), (demands, capacity) => {
      const share = fairShare(
        demands.map((demand) => ({ demand })),
        capacity,
      )
      const total = (limit) => demands.reduce((sum, demand) => sum + Math.min(demand, limit), 0)
      expect(total(share)).toBeCloseTo(Math.min(capacity, total(Infinity)), 6)
    }),
  ))

test('after a stall the link makes up at most 10 ms, and a flow that leaves it room loses nothing', () => {
  const sentAfterStall = (megabits) => {
    const link = new Link(1e9)
    let sent = 0
    for (let count = 0; count < 8; count++)
      link.add({
        startAt: performance.now(),
        bytes: 1e9,
        demand: () => megabits * 125,
        send: (bytes) => (sent += bytes),
      })
    vi.advanceTimersByTime(101)
    const [before, now] = [sent, performance.now.bind(performance)]
    const stalled = vi.spyOn(performance, 'now').mockImplementation(() => now() + 300)
    vi.advanceTimersByTime(100)
    stalled.mockRestore()
    link.close()
    return sent - before
  }
  const linkBytesPerMillisecond = 125_000
  expect(sentAfterStall(240) / linkBytesPerMillisecond).toBeGreaterThan(99)
  expect(sentAfterStall(240) / linkBytesPerMillisecond).toBeLessThan(110)
  expect(sentAfterStall(2) / (8 * 250)).toBeCloseTo(400, -1)
})
