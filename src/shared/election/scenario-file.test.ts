import { expect, test } from 'vitest'
import { problemOf } from '#main/election/simulator/test-support/run.ts'
import { sideBySide } from './scenario.ts'
import { readScenario, writeScenario } from './scenario-file.ts'

const saved = writeScenario({ algorithm: 'Chang–Roberts', ids: [3, 1, 2], choices: [{ run: 2 }, { deliver: 2 }] })
const edited = (changes) => JSON.stringify({ ...JSON.parse(saved), ...changes })

test('a saved scenario holds its seed, and reads back the same', () => {
  expect(readScenario(saved)).toMatchObject({ algorithm: 'chang-roberts', size: 3, seed: expect.any(Number) })
  expect(writeScenario(readScenario(saved))).toBe(saved)
})

test('a second algorithm is saved with its own steps, and only such a file needs version 2', () => {
  const paired = writeScenario({ ...readScenario(saved), beside: { algorithm: 'franklin', choices: [{ start: 3 }] } })
  expect([saved, paired].map((text) => JSON.parse(text).version)).toEqual([1, 2])
  const { beside, ...first } = readScenario(paired)
  expect(sideBySide(first, beside)).toEqual([
    readScenario(saved),
    { ...readScenario(saved), algorithm: 'franklin', choices: [{ start: 3 }] },
  ])
  expect(writeScenario(readScenario(paired))).toBe(paired)
})

test.each([
  ['', 'scenario-damaged'],
  ['null', 'scenario-damaged'],
  [saved.slice(0, 80), 'scenario-damaged'],
  [edited({ format: 'other' }), 'scenario-damaged'],
  [edited({ seed: undefined }), 'scenario-damaged'],
  [edited({ version: 3, novelty: true }), 'scenario-too-new'],
  [edited({ fifoo: false }), 'input-unknown-field'],
  [edited({ algorithm: 'bully' }), 'algorithm-unknown'],
  [edited({ ids: [1, 2, 1] }), 'ids-repeated'],
  [edited({ ids: [1] }), 'ring-too-small'],
  [edited({ initiators: [] }), 'no-initiator'],
  [edited({ initiators: { count: 4 } }), 'too-many-initiators'],
  [edited({ crash: { position: 4, time: 1 } }), 'position-outside-ring'],
  [edited({ loopFrom: 2 }), 'loop-not-closed'],
  [edited({ version: 2, beside: { algorithm: 'bully' } }), 'algorithm-unknown'],
  [edited({ version: 2, beside: { algorithm: 'franklin', size: 4 } }), 'input-unknown-field'],
  [edited({ version: 2, beside: { algorithm: 'franklin', loopFrom: 0 } }), 'loop-not-closed'],
])('refuses bad file %#, naming the cause', (text, code) => {
  expect(problemOf(() => readScenario(text)).code).toBe(code)
})
