import { expect, test } from 'vitest'
import { algorithmOf, checkRules, forRings } from '#main/election/simulator/test-support/algorithms.ts'

const algorithm = algorithmOf(import.meta)

test('elects the smallest initiator', () =>
  forRings({ algorithm }, (result, { candidates }) =>
    expect(result).toMatchObject({ leaders: [{ id: Math.min(...candidates) }] }),
  ))

test('sends n·k messages', () => forRings({ algorithm }, ({ messages }, { n, k }) => expect(messages).toBe(n * k)))

test('names the rule that fired', () => checkRules(algorithm, { silent: ['elect', 'lose'] }))
