import { expect, test } from 'vitest'
import { expectItaiRodeh } from './markov-chain.ts'

test('two processes with two tags tie half the time', () => {
  // A tie costs two laps, and a win one and a half.
  const { laps, phases } = expectItaiRodeh(2, 2)
  expect(laps).toBeCloseTo(3.5, 10)
  expect(phases).toBeCloseTo(2, 10)
})

test('with so many tags that ties vanish, it costs what Chang–Roberts does', () => {
  expect(expectItaiRodeh(8, 1e9).laps * 8).toBeCloseTo(761 / 35, 5)
})

test('large rings meet their limits', () => {
  expect(expectItaiRodeh(1e6, 1e6).phases).toBeCloseTo(expectItaiRodeh(1000, 1000).phases, 2)
  expect(expectItaiRodeh(2 ** 20, 2).phases - expectItaiRodeh(2 ** 9, 2).phases).toBeCloseTo(11, 1)
  expect(expectItaiRodeh(2 ** 20, 2).laps / 2 ** 20).toBeCloseTo(1, 3)
})
