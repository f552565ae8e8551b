import { expect, test } from 'vitest'
import {
  algorithmOf,
  checkRules,
  forRings,
  mean,
  phasesOf,
  upTo,
} from '#main/election/simulator/test-support/algorithms.ts'
import { Random } from '#shared/random.ts'
import theory from './theory.ts'

const algorithm = algorithmOf(import.meta)

test('sends 2n in each phase but the last, and n in the last', () =>
  forRings({ algorithm }, ({ messages, phases }, { n, candidates }) => {
    expect(phases).toBe(phasesOf(candidates))
    expect(phases).toBeLessThanOrEqual(Math.floor(Math.log2(n)) + 1)
    expect(messages).toBe(2 * n * (phases - 1) + n)
  }))

test('averages 28.4 messages on six processes', () => expect(theory(6, 6).messages.average.value).toBeCloseTo(28.4, 10))

test.each([
  [100, 'exact', 4000],
  [2048, 'exact', 500],
  [20_000, 'about', 60],
])('the mean phases of %i initiators are %s, and meet those of shuffled rings', (size, kind, rings) => {
  const random = new Random(size)
  const ids = upTo(size)
  const measured = mean(upTo(rings).map(() => (random.shuffle(ids), phasesOf(ids))))
  const { average } = theory(size, size).phases
  expect(average.kind).toBe(kind)
  expect(Math.abs(average.value - measured)).toBeLessThan(1.5 / Math.sqrt(rings))
})

test('names the rule that fired', () => checkRules(algorithm, { silent: ['second', 'elect'], either: ['retire'] }))
