import { expect, test } from 'vitest'
import { Timeline } from './timeline.ts'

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
