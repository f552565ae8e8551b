import { expect, test } from 'vitest'
import { algorithmOf, checkRules, forRings } from '#main/election/simulator/test-support/algorithms.ts'

const algorithm = algorithmOf(import.meta)

test('elects the smallest initiator', () =>
  forRings({ algorithm }, (result, { candidates }) =>
    expect(result).toMatchObject({ leaders: [{ id: Math.min(...candidates) }] }),
  ))

test('needs no FIFO', () =>
  forRings({ algorithm, fifo: false }, (result) =>
    expect(result).toMatchObject({ safety: 'holds', liveness: 'holds' }),
  ))

test('keeps to its bound', () =>
  forRings({ algorithm }, ({ messages }, { n }) =>
    expect(messages).toBeLessThanOrEqual(8 * n + 8 * Math.ceil(n * Math.log2(n))),
  ))

test('names the rule that fired', () => checkRules(algorithm, { silent: ['drop', 'count', 'ignore', 'elect'] }))
