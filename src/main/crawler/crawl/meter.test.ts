import { expect, it } from 'vitest'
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
