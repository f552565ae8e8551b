import { basename } from 'node:path'
import * as fc from 'fast-check'
import { expect } from 'vitest'
import { explainStep } from '#shared/election/replay/explain.ts'
import { english } from '#shared/wording.ts'
import { anyScenarios, replayOf, run, soundRings, stepsOf } from './run.ts'

/** The algorithm in whose folder a test is, so that a copied test tries the copy. */
export const algorithmOf = ({ dirname }) => basename(dirname)

/** Checks runs on rings that keep every assumption. */
export const forRings = (settings, check) =>
  fc.assert(
    fc.property(soundRings, (ring) => {
      const result = run({ ...ring, ...settings })
      const candidates = result.ring.initiators.map((position) => result.ring.ids[position - 1])
      check(result, { n: result.size, k: candidates.length, candidates })
    }),
    { numRuns: 200 },
  )

/** Checks, under any faults, that the rule named is the one that fired. */
export const checkRules = (algorithm, { silent, either = [] }) =>
  fc.assert(
    fc.property(anyScenarios, (scenario) => {
      const replay = replayOf({ ...scenario, algorithm })
      for (const { step, sent, elected } of stepsOf(replay)) {
        const { rule } = explainStep(replay, step, english)
        if (elected) expect(rule).toBe('elect')
        if (!either.includes(rule)) expect(sent.length === 0).toBe([...silent, 'crash', 'discard'].includes(rule))
      }
    }),
    { numRuns: 30 },
  )

export const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1)

export const mean = (values) => values.reduce((sum, value) => sum + value) / values.length

const orders = (ids) =>
  ids.length < 2 ? [ids] : ids.flatMap((id, at) => orders(ids.toSpliced(at, 1)).map((rest) => [id, ...rest]))

/** Rotations cost the same, so 1 stays in front. */
export const everyRing = (size) => orders(upTo(size).slice(1)).map((rest) => [1, ...rest])

const minima = (ids) => ids.filter((id, at) => id < ids.at(at - 1) && id < ids[(at + 1) % ids.length])

/** Of an algorithm that keeps the local minima. */
export const phasesOf = (ids) => (ids.length === 1 ? 1 : 1 + phasesOf(minima(ids)))
