import { expect, test } from 'vitest'
import { simulate } from '#main/election/simulator/simulate.ts'
import { replayOf, stepsOf } from '#main/election/simulator/test-support/run.ts'
import { english, Wording } from '#shared/wording.ts'
import { scenarioSchema } from '../scenario.ts'
import { explainStep } from './explain.ts'
import { Replay } from './replay.ts'
import { traceRows } from './trace-rows.ts'

const sentencesOf = (replay) => stepsOf(replay).map(({ step }) => explainStep(replay, step, english).sentence)

test('explains a step in both languages', () => {
  const replay = replayOf({ algorithm: 'chang-roberts', ids: [9, 7], mode: 'sync' })
  expect(sentencesOf(replay).slice(2)).toEqual([
    '7 drops 9, because 9 > 7.',
    '9 relays 7, because 7 < 9.',
    '7 receives its own id, so it is elected.',
  ])
  expect(explainStep(replay, 3, new Wording({ language: 'fr' }))).toEqual({
    rule: 'drop',
    sentence: '7 écarte 9, car 9 > 7.',
  })
  expect(replay.processes(5).map(({ role }) => role)).toEqual(['passive', 'leader'])
  expect([...traceRows(replay, english)][4].join('|')).toBe(
    '4|1|1|1|9|receive|2|7|→ 2: 7||passive|{"leader":false,"smallest":7}|yield|9 relays 7, because 7 < 9.',
  )
})

test('a student’s algorithm is told by what its steps do', () => {
  const algorithm = {
    name: 'Mine',
    init: () => ({ active: true }),
    start: (_state, node) => node.send({ kind: 'vote', id: node.id }),
    receive: (_state, message, node) => (message.id === node.id ? node.elect() : node.send(message)),
  }
  const scenario = scenarioSchema.parse({ algorithm: { name: 'mine.ts', source: '' }, ids: [4, 5], initiators: [1] })
  expect(sentencesOf(new Replay(simulate(algorithm, scenario, { trace: true })))).toEqual([
    '4 starts.',
    '5 receives vote 4, and relays it.',
    '4 receives vote 4, and declares itself elected.',
  ])
})

test('jumps from phase to phase', () => {
  const replay = replayOf({ algorithm: 'peterson', ids: [1, 4, 2, 5, 3] })
  const second = replay.nextPhase(0)
  const third = replay.nextPhase(second)
  expect([second - 1, second, third].map((step) => replay.counts(step).phases)).toEqual([1, 2, 3])
  expect([replay.nextPhase(third), replay.previousPhase(third), replay.previousPhase(second)]).toEqual([
    replay.length,
    second,
    0,
  ])
})
