import { expect, test } from 'vitest'
import { run } from '#main/election/simulator/test-support/run.ts'
import { languages } from '../language.ts'
import { labelOf } from '../settings/display.ts'
import { english, Wording } from '../wording.ts'
import { figureFacts, modelFacts, scenarioFacts, verdictNotes } from './run-facts.ts'
import { scenarioSettings } from './scenario.ts'
import { sweepSettings } from './sweep.ts'

const linesOf = (facts) => facts.map(({ label, value, note }) => [label, value, note].filter(Boolean).join(' | '))

test.each(languages)('every setting has its label in %s', (language) => {
  const labels = [...scenarioSettings, ...sweepSettings].map((setting) => labelOf(setting, new Wording({ language })))
  expect(labels.filter((label) => label.endsWith('.label'))).toEqual([])
})

test('a run’s settings give what the seed dealt, and leave out the faults that are off', () => {
  expect(linesOf(scenarioFacts(run({ algorithm: 'peterson', initiators: 'random', seed: 2 }), english))).toEqual([
    'Algorithm | Peterson',
    'Processes | 8',
    'Ids | Random | 2, 6, 1, 7, 4, 5, 3, 8',
    'Initiators | 2 / 8 | positions 2, 5',
    'Mode | Asynchronous',
    'Delays | Uniform',
    'FIFO channels | Yes',
    'Seed | 2',
  ])
})

test('a setting is listed only where it has a meaning', () => {
  const faults = { delay: 'slow-link', loss: 0.05, crash: { position: 2, time: 1.5 } }
  const [delayed, inRounds] = ['async', 'sync'].map((mode) =>
    linesOf(scenarioFacts(run({ algorithm: 'itai-rodeh', mode, ...faults }), english)),
  )
  expect(delayed).toEqual(
    expect.arrayContaining([
      'Tags from 1 to | 8',
      'Slower by | ×\u00a010',
      'Loss | 5%',
      'A process crashes | Position 2, at time 1.5',
    ]),
  )
  expect(inRounds.join()).not.toMatch(/Ids|Delays|Slow/)
})

test('settings are not rounded, and a list that is cut says how many initiate', () => {
  const initiators = Array.from({ length: 50 }, (_, index) => index + 1)
  const typed = { size: 60, initiators, loss: 0.0004, duplication: 0.07, stagger: 12.25, budget: 10 }
  const result = run({ algorithm: 'peterson', ...typed, crash: { position: 2, time: 1.125 } })
  expect(linesOf(scenarioFacts(result, english))).toEqual(
    expect.arrayContaining([
      expect.stringMatching(/^Initiators \| 1, 2, .*, 40… \| 50 \/ 60$/),
      'Staggered starts | 12.25',
      'Loss | 0.04%',
      'Duplication | 7%',
      'A process crashes | Position 2, at time 1.125',
    ]),
  )
})

test('a form with emptied fields can still be summed up', () => {
  const emptied = { slowFactor: null, stagger: null, loss: null, crash: { position: null, time: null } }
  const model = { ...run({ algorithm: 'peterson', delay: 'slow-link' }).scenario, ...emptied }
  expect(linesOf(modelFacts(model, english)).slice(3)).toEqual([
    'Slower by | ×\u00a0–',
    'FIFO channels | Yes',
    'A process crashes | Position –, at time –',
  ])
})

test('figures stand beside the theory, and name every leader', () => {
  expect(linesOf(figureFacts(run({ algorithm: 'chang-roberts', ids: [3, 1, 2, 4], mode: 'sync' }), english))).toEqual([
    'Leader | 1 | position 2',
    'Messages | 9 | 8.33 on average',
    'Phases | 1 | 1 on average',
    'Time (rounds) | 4 | 4 on average',
  ])
  const unsafe = run({ algorithm: 'chang-roberts', ids: [1, 1, 1, 1], duplicateIds: true, mode: 'sync' })
  expect(linesOf(figureFacts(unsafe, english))[0]).toMatch(/^Leaders \| 1, 1, 1… \(4\) \| positions \d, \d, \d, \d$/)
  expect(verdictNotes(unsafe, english)).toEqual(['Safety broken.', 'Liveness holds.', 'Broken assumption: Unique ids.'])
})
