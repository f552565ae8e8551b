import { expect, test } from 'vitest'
import { idleSpans } from './view.ts'

test('a worker is idle before, between and after its downloads, but not in the instant between two', () => {
  const spans = [
    [1, 2],
    [2.001, 4],
    [6, 7],
  ]
  expect(idleSpans({ spans }, 10)).toEqual([
    [0, 1],
    [4, 6],
    [7, 10],
  ])
})

test('a worker that got no link is idle throughout', () => {
  expect(idleSpans({ spans: [] }, 3)).toEqual([[0, 3]])
})
