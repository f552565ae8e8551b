import { expect, test } from 'vitest'
import { run } from '#main/election/simulator/test-support/run.ts'
import { expectedOf, theoryGap, theoryOfRun } from './expected.ts'
import { scenarioSchema } from './scenario.ts'

const measures = ['messages', 'phases', 'time']
const rowOf = (algorithm, size, rest) => ({ ...scenarioSchema.parse({ algorithm, size }), tags: null, ...rest })

test('newID’s orders are not equally likely, so their mean is approximate', () => {
  expect(expectedOf(rowOf('chang-roberts', 3, { ids: 'sinalgo' }), 'messages').kind).toBe('about')
  expect(expectedOf(rowOf('le-lann', 3, { ids: 'sinalgo' }), 'messages').kind).toBe('exact')
})

test.each([
  [{}, measures],
  [{ mode: 'async', delay: 'constant' }, measures],
  [{ mode: 'async' }, ['messages', 'phases']],
  [{ stagger: 2 }, ['messages', 'phases']],
  [{ choices: [{ start: 2 }] }, ['messages', 'phases']],
  [{ loss: 0.2 }, []],
  [{ duplication: 0.01 }, []],
  [{ fifo: false }, []],
  [{ fifo: false, algorithm: 'chang-roberts' }, measures],
  [{ duplicateIds: true }, []],
  [{ crash: { position: 1, time: 1 } }, []],
])('under %j, theory speaks of %j', (model, spoken) => {
  const theory = theoryOfRun(run({ algorithm: 'le-lann', size: 4, mode: 'sync', ...model }))
  expect(measures.filter((measure) => theory[measure].best)).toEqual(spoken)
})

test.each(['le-lann', 'chang-roberts', 'peterson', 'franklin'])(
  '%s has an exact mean for each order of ids',
  (name) => {
    for (const ids of ['random', 'ascending', 'descending'])
      for (const initiators of [1, 2, 5, 'all'])
        expect(expectedOf(rowOf(name, 8, { ids, initiators }), 'messages').kind).toBe('exact')
  },
)

test('a missing theory is blamed on an assumption or on the delays only where they are the cause', () => {
  const gapOf = (settings) => theoryGap(run({ algorithm: 'le-lann', ...settings }))
  expect([{}, { mode: 'sync' }, { fifo: false }].map(gapOf)).toEqual(['rounds', undefined, 'noTheory'])
  const result = run({ algorithm: 'le-lann' })
  expect(theoryGap({ ...result, scenario: { ...result.scenario, algorithm: 'without-theory' } })).toBeUndefined()
})
