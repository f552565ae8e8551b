import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { maxPoints } from '#shared/lab/experiment.ts'
import { BoundedSeries } from './bounded-series.ts'
import { Timeline } from './timeline.ts'

test('a series stays short and even, and loses nothing', () =>
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 100_000 }), (count) => {
      const series = new BoundedSeries<number>((a, b) => a + b)
      for (let index = 0; index < count; index++) series.add(1)
      const { points } = series
      expect(points.length).toBeLessThanOrEqual(maxPoints)
      expect(points.length).toBeGreaterThanOrEqual(Math.min(count, maxPoints / 2))
      expect(points.reduce((sum, point) => sum + point)).toBe(count)
      expect(new Set(points.slice(0, -1)).size).toBeLessThanOrEqual(1)
    }),
  ))

test('a timeline keeps its long rest and its exact busy time in a few spans', () => {
  const timeline = new Timeline(8)
  for (let index = 0; index < 1000; index++) {
    const start = index + (index >= 400 ? 500 : 0)
    timeline.begin(start)
    timeline.end(start + 0.75, 10)
  }
  const { spans, busySeconds, bytes } = timeline.at(2000)
  expect([busySeconds, bytes]).toEqual([750, 10_000])
  expect(spans.length).toBeLessThanOrEqual(8)
  expect(spans[0]).toEqual([0, 399.75])
  expect([spans[1][0], spans.at(-1)![1]]).toEqual([900, 1499.75])
})
