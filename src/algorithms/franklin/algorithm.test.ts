import { expect, test } from 'vitest'
import { algorithmOf, checkRules, forRings, phasesOf } from '#main/election/simulator/test-support/algorithms.ts'
import theory from './theory.ts'

const algorithm = algorithmOf(import.meta)

test('elects the smallest initiator', () =>
  forRings({ algorithm }, (result, { candidates }) =>
    expect(result).toMatchObject({ leaders: [{ id: Math.min(...candidates) }] }),
  ))

test('sends 2n in each phase, within its bound', () =>
  forRings({ algorithm }, ({ messages }, { n, candidates }) => {
    expect(messages).toBe(2 * n * phasesOf(candidates))
    expect(messages).toBeLessThanOrEqual(2 * n * Math.floor(Math.log2(n)) + 3 * n)
  }))

test('averages 34.4 messages on six processes', () => expect(theory(6, 6).messages.average.value).toBeCloseTo(34.4, 10))

test('names the rule that fired', () =>
  checkRules(algorithm, { silent: ['hear', 'hold', 'elect'], either: ['retire'] }))
