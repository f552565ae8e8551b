import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { branchAt, movesAt } from '#renderer/election/player/state/branch.ts'
import { readScenario, writeScenario } from '#shared/election/scenario-file.ts'
import { anyScenarios, problemOf, replayOf, run, stepsOf } from './test-support/run.ts'

const storyOf = (replay, last) =>
  stepsOf(replay, last).map(({ kind, time, position, consumed, draws, sent }) => [
    kind,
    time,
    position,
    consumed?.id,
    draws,
    sent.length,
  ])

test('any offered move can be made from any step, leaves the past as it was, and replays from its file', () =>
  fc.assert(
    fc.property(anyScenarios, fc.array(fc.tuple(fc.nat(), fc.nat()), { minLength: 1 }), (scenario, picks) => {
      let replay = replayOf(scenario)
      let step = 0
      for (const [when, which] of picks) {
        step = Math.min(when % 3 === 0 ? when % replay.length : step + 1, replay.length, 290)
        const moves = movesAt(replay, step)
        if (moves.length === 0) continue
        const { choice, message, position } = moves[which % moves.length]
        const next = replayOf(readScenario(writeScenario(branchAt(replay, step, choice))))
        expect(storyOf(next, step)).toEqual(storyOf(replay, step))
        const woken = message && replay.process(position, step).role === 'waiting'
        const made = next.step(step + (woken ? 2 : 1))
        expect([made.position, made.consumed?.id, made.manual]).toEqual([position, message?.id, true])
        replay = next
      }
    }),
    { numRuns: 150 },
  ))

test('whatever the adversary does on FIFO channels, one leader is elected', () =>
  fc.assert(
    fc.property(
      anyScenarios,
      fc.array(fc.nat(), { minLength: 25, maxLength: 25 }),
      ({ algorithm, delay, seed }, picks) => {
        let replay = replayOf({ algorithm, delay, seed, size: 4 })
        picks.forEach((which, step) => {
          const moves = step <= replay.length ? movesAt(replay, step) : []
          if (moves.length > 0) replay = replayOf(branchAt(replay, step, moves[which % moves.length].choice))
        })
        expect(replay.result).toMatchObject({ safety: 'holds', liveness: 'holds' })
      },
    ),
    { numRuns: 40 },
  ))

const overtaking = [{ start: 1 }, { start: 2 }, { deliver: 1 }, { deliver: 2, message: 2 }]

test('Le Lann elects two leaders when the relayed 2 overtakes the 1, which FIFO forbids', () => {
  const scenario = { algorithm: 'le-lann', ids: [1, 2], choices: overtaking }
  expect(run({ ...scenario, fifo: false })).toMatchObject({
    safety: 'violated',
    leaders: [{ id: 2, step: 4 }, { id: 1 }],
  })
  expect(problemOf(() => run(scenario))).toEqual({ code: 'choice-impossible', values: { choice: 4, position: 2 } })
})

test.each([[{ start: 2 }], [{ start: 9 }], [{ deliver: 9 }], [{ deliver: 2 }], [{ deliver: 1, from: 'right' }]])(
  'refuses the impossible choice %j',
  (choice) => {
    const scenario = { algorithm: 'le-lann', size: 3, initiators: [1], choices: [choice] }
    expect(problemOf(() => run(scenario)).code).toBe('choice-impossible')
  },
)

test('draws can be forced within their range, and survive a branch', () => {
  const drawing = (draw) => ({
    algorithm: 'itai-rodeh',
    size: 3,
    tags: 1000,
    choices: [{ start: 1, draws: [draw] }, { deliver: 2 }],
  })
  const replay = replayOf(drawing(777))
  expect(replay.step(1).draws).toEqual([777])
  expect(storyOf(replayOf(branchAt(replay, 4, movesAt(replay, 4)[0].choice)), 4)).toEqual(storyOf(replay, 4))
  expect(problemOf(() => run(drawing(1001))).code).toBe('draw-impossible')
})

const tied = { algorithm: 'itai-rodeh', size: 2, tags: 1, loopFrom: 2 }
const phase = [{ start: 1 }, { start: 2 }, { deliver: 1 }, { deliver: 2 }, { deliver: 1 }, { deliver: 2 }]

test('a loop is played as a loop, and breaks liveness', () => {
  expect(run({ ...tied, choices: phase })).toMatchObject({
    ending: 'loop',
    loop: { firstStep: 3, lastStep: 6 },
    safety: 'holds',
    liveness: 'violated',
    livenessStep: 3,
  })
})

test('a loop that does not close is refused, and one that starves a message proves nothing', () => {
  expect(problemOf(() => run({ ...tied, choices: phase.slice(0, 4) })).code).toBe('loop-not-closed')
  const lap = [2, 1].map((deliver, hop) => ({ deliver, message: { hops: hop + 1, tie: hop > 0, tag: 1 } }))
  expect(run({ ...tied, fifo: false, choices: [{ start: 1 }, { start: 2 }, ...lap] })).toMatchObject({
    ending: 'loop',
    liveness: 'unknown',
  })
})
