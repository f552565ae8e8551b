import { expect, test } from 'vitest'
import { algorithmOf, checkRules, mean, upTo } from '#main/election/simulator/test-support/algorithms.ts'
import theory from './theory.ts'

const algorithm = algorithmOf(import.meta)

test('its mean agrees with every draw of three tags, and is marked where the chain is cut short', () => {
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
    const { average } = theory(actives, actives, 3).messages
    expect(average).toMatchObject({ kind: 'exact', value: expect.closeTo(actives * laps[actives], 9) })
  }
  expect(theory(5000, 5000, 2).phases.average.kind).toBe('about')
})

test('names the rule that fired', () => checkRules(algorithm, { silent: ['drop', 'stray', 'elect'] }))
