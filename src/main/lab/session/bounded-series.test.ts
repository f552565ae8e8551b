import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { maxPoints } from '#shared/lab/run.ts'
import { BoundedSeries } from './bounded-series.ts'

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
