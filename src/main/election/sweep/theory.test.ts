import { expect, test } from 'vitest'
import { builtInNames } from '#shared/election/algorithm-choice.ts'
import { scenarioSchema } from '#shared/election/scenario.ts'
import { expectedOf, theoryOfRun } from '#shared/election/theory/expected.ts'
import { theoryOf } from '#shared/election/theory/theory.ts'
import { Random } from '#shared/random.ts'
import { run } from '../simulator/test-support/run.ts'

const measures = ['messages', 'phases', 'time']
const withIds = builtInNames.filter((name) => name !== 'itai-rodeh')
const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1)
const orders = (ids) =>
  ids.reduce(
    (lists, id, count) => lists.flatMap((list) => upTo(count + 1).map((at) => list.toSpliced(at - 1, 0, id))),
    [[]],
  )
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length
const subsets = (items, count) =>
  count === 0
    ? [[]]
    : items.flatMap((item, at) => subsets(items.slice(at + 1), count - 1).map((rest) => [item, ...rest]))
const rowOf = (algorithm, size, rest = {}) => ({
  ...scenarioSchema.parse({ algorithm, size, mode: 'sync' }),
  tags: null,
  ...rest,
})
const shapes = [...[2, 3, 4, 5].flatMap((size) => upTo(size).map((count) => [size, count])), [6, 6], [7, 7], [8, 8]]

test.each(withIds)('%s: every figure agrees with all the orders of ids and all the places of initiators', (name) => {
  for (const [size, count] of shapes) {
    // Rotations cost the same, so 1 stays in front.
    const rings = {
      random: orders(upTo(size).slice(1)).map((rest) => [1, ...rest]),
      ascending: [upTo(size)],
      descending: [upTo(size).reverse()],
    }
    for (const [order, list] of Object.entries(rings)) {
      const results = list.flatMap((ids) =>
        subsets(upTo(size), count).map((initiators) => run({ algorithm: name, ids, initiators, mode: 'sync' })),
      )
      for (const measure of measures) {
        const values = results.map((result) => result[measure])
        const expected = expectedOf(rowOf(name, size, { ids: order, initiators: count }), measure)
        if (measure === 'messages' && name !== 'hirschberg-sinclair') expect(expected).toBeDefined()
        if (expected) expect(expected).toMatchObject({ kind: 'exact', value: expect.closeTo(mean(values), 9) })
        const { best, worst } = theoryOfRun(results[0])[measure]
        if (order === 'random' && best.kind === 'exact') expect(best.value).toBe(Math.min(...values))
        if (order === 'random' && worst?.kind === 'exact') expect(worst.value).toBe(Math.max(...values))
      }
    }
  }
})

test('on six processes Peterson averages 28.4 messages, and Franklin 34.4', () => {
  expect(expectedOf(rowOf('peterson', 6), 'messages').value).toBeCloseTo(28.4, 10)
  expect(expectedOf(rowOf('franklin', 6), 'messages').value).toBeCloseTo(34.4, 10)
})

test.each([
  [100, 'exact', 4000],
  [2048, 'exact', 500],
  [20_000, 'about', 60],
])('the mean phases of %i initiators are %s, and meet those of shuffled rings', (size, kind, rings) => {
  const random = new Random(size)
  const minima = (ids) => ids.filter((id, at) => id < ids.at(at - 1) && id < ids[(at + 1) % ids.length])
  const phasesOf = (ids) => (ids.length === 1 ? 1 : 1 + phasesOf(minima(ids)))
  const ids = upTo(size)
  const measured = mean(upTo(rings).map(() => (random.shuffle(ids), phasesOf(ids))))
  const expected = expectedOf(rowOf('franklin', size), 'phases')
  expect(expected.kind).toBe(kind)
  expect(Math.abs(expected.value - measured)).toBeLessThan(1.5 / Math.sqrt(rings))
})

test('Itai–Rodeh’s mean agrees with every draw of three tags, and is marked where the chain is cut short', () => {
  const draws = (count) => (count === 0 ? [[]] : draws(count - 1).flatMap((rest) => upTo(3).map((t) => [t, ...rest])))
  const gapsCrossed = (tags, from) =>
    upTo(tags.length).find((far) => far === tags.length || tags[(from + far) % tags.length] < tags[from])
  const laps = [0, 0]
  for (let actives = 2; actives <= 6; actives++) {
    const costs = draws(actives).map((tags) => {
      const survivors = tags.filter((tag) => tag === Math.min(...tags)).length
      return mean(tags.map((_, from) => gapsCrossed(tags, from))) + (laps[survivors] ?? 0)
    })
    laps[actives] = mean(costs) / (1 - 3 ** (1 - actives))
    const { average } = theoryOf('itai-rodeh', { size: actives, initiatorCount: actives, tags: 3 }).messages
    expect(average).toMatchObject({ kind: 'exact', value: expect.closeTo(actives * laps[actives], 9) })
  }
  expect(expectedOf(rowOf('itai-rodeh', 5000, { ids: null, tags: 2 }), 'phases').kind).toBe('about')
})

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
