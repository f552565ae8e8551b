import { expect, test } from 'vitest'
import { algorithmOf, checkRules, everyRing, forRings, mean } from '#main/election/simulator/test-support/algorithms.ts'
import { run } from '#main/election/simulator/test-support/run.ts'
import theory from './theory.ts'

const algorithm = algorithmOf(import.meta)

test('elects the smallest initiator', () =>
  forRings({ algorithm }, (result, { candidates }) =>
    expect(result).toMatchObject({ leaders: [{ id: Math.min(...candidates) }] }),
  ))

test('needs no FIFO', () =>
  forRings({ algorithm, fifo: false }, (result) =>
    expect(result).toMatchObject({ safety: 'holds', liveness: 'holds' }),
  ))

test('sends n(n+1)/2 messages for ascending ids and 2n−1 for descending', () => {
  const all = { algorithm, initiators: 'all' }
  forRings({ ...all, ids: 'ascending' }, ({ messages }, { n }) => expect(messages).toBe((n * (n + 1)) / 2))
  forRings({ ...all, ids: 'descending' }, ({ messages }, { n }) => expect(messages).toBe(2 * n - 1))
})

test.each([
  [4, 25 / 3],
  [8, 761 / 35],
])('on %i processes, averages n·Hₙ over all orders', (size, average) => {
  expect(mean(everyRing(size).map((ids) => run({ algorithm, ids }).messages))).toBeCloseTo(average, 10)
  expect(theory(size, size).messages.average.value).toBeCloseTo(average, 10)
})

test('names the rule that fired', () => checkRules(algorithm, { silent: ['drop', 'elect'] }))
