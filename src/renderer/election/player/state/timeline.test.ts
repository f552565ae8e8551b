import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { replayOf } from '#main/election/simulator/test-support/run.ts'
import { builtInNames } from '#shared/election/algorithm-choice.ts'
import { Timeline } from './timeline.ts'

const algorithm = fc.constantFrom(...builtInNames)

test('two runs merge into one order of time, a step at a time', () =>
  fc.assert(
    fc.property(algorithm, algorithm, fc.constantFrom('async', 'sync'), fc.nat(1000), (one, other, mode, seed) => {
      const replays = [one, other].map((name) => replayOf({ algorithm: name, size: 5, mode, seed }))
      const timeline = new Timeline(replays)
      for (let position = 1; position <= timeline.length; position++) {
        const moved = [0, 1].filter((run) => timeline.stepOf(run, position) !== timeline.stepOf(run, position - 1))
        expect(moved).toHaveLength(1)
        const step = timeline.stepOf(moved[0], position)
        expect(timeline.positionOf(moved[0], step)).toBe(position)
        expect(timeline.timeOf(position)).toBe(replays[moved[0]].timeOf(step))
        expect(timeline.positionAt(timeline.timeOf(position))).toBeGreaterThanOrEqual(position)
      }
      expect([0, 1].map((run) => timeline.stepOf(run, Infinity))).toEqual(replays.map(({ length }) => length))
    }),
    { numRuns: 25 },
  ))
