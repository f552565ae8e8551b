import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { builtInNames } from '#shared/election/algorithm-choice.ts'
import { theoryOf } from '#shared/election/theory/theory.ts'
import { run, soundRings } from './test-support/run.ts'

const forRings = (algorithm, check) =>
  fc.assert(
    fc.property(soundRings, (ring) => {
      const result = run({ ...ring, algorithm })
      const candidates = result.ring.initiators.map((position) => result.ring.ids[position - 1])
      check(result, { n: result.size, k: candidates.length, candidates })
    }),
    { numRuns: 200 },
  )

const orders = (ids) =>
  ids.length < 2 ? [ids] : ids.flatMap((id, at) => orders(ids.toSpliced(at, 1)).map((rest) => [id, ...rest]))
const upTo = (n) => Array.from({ length: n }, (_, index) => index + 1)
const minima = (ids) => ids.filter((id, at) => id < ids.at(at - 1) && id < ids[(at + 1) % ids.length])
const phasesOf = (ids) => (ids.length === 1 ? 1 : 1 + phasesOf(minima(ids)))

describe.each(builtInNames)('%s', (algorithm) => {
  test('elects one initiator, within the theory’s best and worst', () =>
    forRings(algorithm, (result, { candidates }) => {
      expect(result).toMatchObject({ safety: 'holds', liveness: 'holds', ending: 'finished', leaderCount: 1 })
      expect(result.ring.initiators).toContain(result.leaders[0].position)
      if (algorithm === 'itai-rodeh') expect(result.leaders[0].id).toBeNull()
      else if (algorithm !== 'peterson') expect(result.leaders[0].id).toBe(Math.min(...candidates))

      const theory = theoryOf(algorithm, result)
      const inRounds = result.scenario.mode === 'sync' && result.scenario.stagger === 0
      for (const measure of inRounds ? ['messages', 'phases', 'time'] : ['messages', 'phases']) {
        expect(result[measure]).toBeGreaterThanOrEqual(theory[measure].best.value)
        expect(result[measure]).toBeLessThanOrEqual(theory[measure].worst?.value ?? Infinity)
      }
    }))

  test('runs the same on a ring large enough for prefetching, traced or not', () => {
    const scenario = { algorithm, size: 20_001, initiators: { count: 2000 }, budget: 30_000 }
    const { trace: _trace, ring: _ring, ...traced } = run(scenario, { trace: true })
    expect(run(scenario)).toEqual(traced)
  })
})

test('Le Lann sends n·k messages', () => forRings('le-lann', ({ messages }, { n, k }) => expect(messages).toBe(n * k)))

test('Chang–Roberts sends n(n+1)/2 messages for ascending ids and 2n−1 for descending', () =>
  fc.assert(
    fc.property(soundRings, (ring) => {
      const count = (ids) => run({ ...ring, algorithm: 'chang-roberts', initiators: 'all', ids }).messages
      expect(count('ascending')).toBe((ring.size * (ring.size + 1)) / 2)
      expect(count('descending')).toBe(2 * ring.size - 1)
    }),
  ))

test.each([
  [4, 25 / 3],
  [8, 761 / 35],
])('Chang–Roberts on %i processes averages n·Hₙ over all orders', (size, mean) => {
  // Rotations cost the same, so 1 stays in front.
  const rings = orders(upTo(size).slice(1)).map((rest) => [1, ...rest])
  const total = rings.reduce((sum, ids) => sum + run({ algorithm: 'chang-roberts', ids }).messages, 0)
  expect(total / rings.length).toBeCloseTo(mean, 10)
  expect(theoryOf('chang-roberts', { size, initiatorCount: size }).messages.average.value).toBeCloseTo(mean, 10)
})

test('Peterson sends 2n in each phase but the last, and n in the last', () =>
  forRings('peterson', ({ messages, phases }, { n, candidates }) => {
    expect(phases).toBe(phasesOf(candidates))
    expect(phases).toBeLessThanOrEqual(Math.floor(Math.log2(n)) + 1)
    expect(messages).toBe(2 * n * (phases - 1) + n)
  }))

test('Franklin sends 2n in each phase, within its bound', () =>
  forRings('franklin', ({ messages }, { n, candidates }) => {
    expect(messages).toBe(2 * n * phasesOf(candidates))
    expect(messages).toBeLessThanOrEqual(2 * n * Math.floor(Math.log2(n)) + 3 * n)
  }))

test('Hirschberg–Sinclair keeps to its bound', () =>
  forRings('hirschberg-sinclair', ({ messages }, { n }) =>
    expect(messages).toBeLessThanOrEqual(8 * n + 8 * Math.ceil(n * Math.log2(n))),
  ))

test.each(['chang-roberts', 'hirschberg-sinclair'])('%s needs no FIFO', (algorithm) =>
  fc.assert(
    fc.property(soundRings, (ring) => {
      expect(run({ ...ring, algorithm, fifo: false })).toMatchObject({ safety: 'holds', liveness: 'holds' })
    }),
  ),
)
