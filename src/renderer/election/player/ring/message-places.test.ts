import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { replayOf } from '#main/election/simulator/test-support/run.ts'
import { builtInNames } from '#shared/election/algorithm-choice.ts'
import { isOnChannel } from '../state/selection.ts'
import { Glide } from './glide.ts'
import { RingLayout } from './layout.ts'
import { placeMessages } from './message-places.ts'

const frame = { width: 700, height: 450 }

test('on a FIFO channel no message is drawn ahead of an older one, nor off its channel', () =>
  fc.assert(
    fc.property(
      fc.constantFrom(...builtInNames),
      fc.integer({ min: 2, max: 20 }),
      fc.nat(1000),
      (algorithm, size, seed) => {
        const replay = replayOf({ algorithm, size, seed, delay: 'exponential' })
        const layout = new RingLayout(frame, size, replay.result.algorithm.bidirectional)
        for (let step = 0; step <= replay.length; step += 3) {
          const places = placeMessages(replay.inFlight(step), replay.timeOf(step), layout, 1)
          places.forEach(({ message, share }, index) => {
            const older = places.slice(0, index).filter((other) => isOnChannel(other.message, message))
            expect(share).toBeGreaterThanOrEqual(0)
            expect(share).toBeLessThanOrEqual(Math.min(1, ...older.map((other) => other.share)) + 1e-9)
          })
        }
      },
    ),
    { numRuns: 40 },
  ))

test('after a step, messages come to rest in their places and the delivered one is gone', () => {
  const replay = replayOf({ algorithm: 'chang-roberts', size: 8, seed: 1 })
  const layout = new RingLayout(frame, 8, false)
  const placesAt = (step: number) => placeMessages(replay.inFlight(step), replay.timeOf(step), layout, 1)
  const glide = new Glide()
  glide.jump(placesAt(9))
  let frames = 0
  while (glide.advance(placesAt(10), 10, 16)) expect(++frames).toBeLessThan(60)
  expect(frames).toBeGreaterThan(5)
  expect(new Set(glide.places)).toEqual(new Set(placesAt(10)))
})
