import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { builtInAlgorithms } from '#main/election/built-in.ts'
import { everyRing, forRings, mean, upTo } from '#main/election/simulator/test-support/algorithms.ts'
import { anyScenarios, replayOf, run, stepsOf } from '#main/election/simulator/test-support/run.ts'
import { builtInNames, builtInsNamedIn, lectureOf, titleOf } from '#shared/election/algorithm-choice.ts'
import { expectedOf, theoryOfRun } from '#shared/election/expected.ts'
import { explainStep, pseudoCodeOf } from '#shared/election/replay/explain.ts'
import { scenarioSchema } from '#shared/election/scenario.ts'
import { languages } from '#shared/language.ts'
import { Wording } from '#shared/wording.ts'

const folders = readdirSync(import.meta.dirname).filter((name) => !name.includes('.'))
const wordings = languages.map((language) => new Wording({ language }))
const measures = ['messages', 'phases', 'time']

const subsets = (items, count) =>
  count === 0
    ? [[]]
    : items.flatMap((item, at) => subsets(items.slice(at + 1), count - 1).map((rest) => [item, ...rest]))
const shapes = [...[2, 3, 4, 5].flatMap((size) => upTo(size).map((count) => [size, count])), [6, 6], [7, 7], [8, 8]]

test.each(folders)('the folder %s has every file, and a name that can be typed', (name) => {
  const files = readdirSync(join(import.meta.dirname, name))
  for (const file of ['algorithm.ts', 'lecture.ts', 'theory.ts', 'texts.en.json', 'texts.fr.json'])
    expect(files, `src/algorithms/${name}/${file} is missing`).toContain(file)
  expect(name).toMatch(/^[a-z][a-z\d-]*$/)
})

describe.each(builtInNames)('%s', (algorithm) => {
  const lecture = lectureOf(algorithm)

  test('has a lecture that agrees with its algorithm, and a title of its own', () => {
    const { name, anonymous } = builtInAlgorithms[algorithm]
    expect({ title: titleOf(algorithm), anonymous: !!lecture.anonymous }).toEqual({
      title: name,
      anonymous: !!anonymous,
    })
    expect(builtInNames.filter((other) => titleOf(other) === name)).toEqual([algorithm])
    expect(builtInsNamedIn(`${algorithm}.ts`), 'the lecture’s spellings').toContain(algorithm)
  })

  test.each(wordings)('has every text, and the lines of each rule, in $language', (words) => {
    const keys = ['summary', 'legend', 'code.0', ...Object.keys(lecture.highlights).map((rule) => `rules.${rule}`)]
    const missing = keys.filter((key) => !words.has(`algorithms.${algorithm}.${key}`))
    expect(missing, `missing from src/algorithms/${algorithm}/texts.${words.language}.json`).toEqual([])
    const lineNumbers = upTo(pseudoCodeOf(algorithm, words).length)
    for (const lines of Object.values(lecture.highlights)) {
      expect(lines).not.toEqual([])
      expect(lineNumbers).toEqual(expect.arrayContaining(lines))
    }
  })

  test('explains every step in a whole sentence, under any faults', () =>
    fc.assert(
      fc.property(anyScenarios, fc.constantFrom(...wordings), (scenario, words) => {
        const replay = replayOf({ ...scenario, algorithm })
        for (const { step } of stepsOf(replay)) {
          const { rule, sentence } = explainStep(replay, step, words)
          expect([...Object.keys(lecture.highlights), 'crash', 'discard']).toContain(rule)
          expect(sentence).not.toMatch(/[{}]|undefined|null/)
        }
      }),
      { numRuns: 30 },
    ))

  test('elects one initiator, within the theory’s best and worst', () =>
    forRings({ algorithm }, (result) => {
      expect(result).toMatchObject({ safety: 'holds', liveness: 'holds', ending: 'finished', leaderCount: 1 })
      expect(result.ring.initiators).toContain(result.leaders[0].position)
      expect(result.leaders[0].id === null).toBe(!!lecture.anonymous)
      const theory = theoryOfRun(result)
      for (const measure of measures) {
        expect(result[measure], measure).toBeGreaterThanOrEqual(theory[measure].best?.value ?? 0)
        expect(result[measure], measure).toBeLessThanOrEqual(theory[measure].worst?.value ?? Infinity)
      }
    }))

  test('runs the same on a ring large enough for prefetching, traced or not', () => {
    const scenario = { algorithm, size: 20_001, initiators: { count: 2000 }, budget: 30_000 }
    const { trace: _trace, ring: _ring, ...traced } = run(scenario, { trace: true })
    expect(run(scenario)).toEqual(traced)
  })

  const rowOf = (size, rest) => ({ ...scenarioSchema.parse({ algorithm, size, mode: 'sync' }), tags: null, ...rest })

  if (lecture.usesTags)
    test('has a theory whose means are those of many draws', () => {
      const results = upTo(3000).map((seed) => run({ algorithm, size: 6, tags: 3, mode: 'sync', seed }))
      for (const measure of measures) {
        const expected = expectedOf(rowOf(6, { tags: 3 }), measure)
        if (expected) expect(mean(results.map((result) => result[measure])) / expected.value, measure).toBeCloseTo(1, 1)
      }
    })
  else
    test('has a theory that agrees with all the orders of ids and all the places of initiators', () => {
      for (const [size, count] of shapes) {
        const rings = { random: everyRing(size), ascending: [upTo(size)], descending: [upTo(size).reverse()] }
        for (const [order, list] of Object.entries(rings)) {
          const results = list.flatMap((ids) =>
            subsets(upTo(size), count).map((initiators) => run({ algorithm, ids, initiators, mode: 'sync' })),
          )
          for (const measure of measures) {
            const values = results.map((result) => result[measure])
            const expected = expectedOf(rowOf(size, { ids: order, initiators: count }), measure)
            const { best, worst } = order === 'random' ? theoryOfRun(results[0])[measure] : {}
            const about = `${measure} for n = ${size}, k = ${count} and ${order} ids`
            if (expected?.kind === 'exact') expect(expected.value, about).toBeCloseTo(mean(values), 9)
            if (best?.kind === 'exact') expect(best.value, about).toBe(Math.min(...values))
            if (worst?.kind === 'exact') expect(worst.value, about).toBe(Math.max(...values))
          }
        }
      }
    })
})
