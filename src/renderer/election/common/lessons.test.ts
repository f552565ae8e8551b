import { expect, test } from 'vitest'
import { replayOf } from '#main/election/simulator/test-support/run.ts'
import { brokenAssumptions } from '#shared/election/assumptions.ts'
import { describeOutcome } from '#shared/election/outcome.ts'
import { languages } from '#shared/language.ts'
import { Wording } from '#shared/wording.ts'
import { lessons } from './lessons.ts'

const claims = {
  'chang-roberts': { messages: 20, leaders: [{ id: 1 }] },
  'le-lann': { messages: 24, leaders: [{ id: 2 }] },
  peterson: { messages: 56, phases: 4 },
  'itai-rodeh': { phases: 1, tags: 6 },
  franklin: { messages: 64, phases: 4, leaders: [{ id: 1 }] },
  'hirschberg-sinclair': { phases: 4, leaders: [{ id: 1 }] },
  'chang-roberts-best': { messages: 15 },
  'chang-roberts-worst': { messages: 36 },
  'peterson-not-smallest': { leaders: [{ id: 5 }] },
  'itai-rodeh-tie': { phases: 2, leaderCount: 1 },
  'le-lann-no-fifo': { safety: 'violated', leaders: [{ id: 2 }, { id: 1 }] },
  'chang-roberts-duplicate-ids': { safety: 'violated', leaders: [{ id: 1 }, { id: 1 }] },
  'chang-roberts-crash': { safety: 'holds', liveness: 'violated' },
  'itai-rodeh-one-tag': { ending: 'budget', leaders: [] },
}

const all = Object.entries(lessons).flatMap(([group, named]) => Object.keys(named).map((name) => ({ name, group })))
const replayNamed = (name) => replayOf(Object.assign({}, ...Object.values(lessons))[name])

test.each(all)('$name shows what it claims', ({ name, group }) => {
  const { result } = replayNamed(name)
  expect(result).toMatchObject(claims[name])
  expect(brokenAssumptions(result.scenario)).toHaveLength(group === 'broken' ? 1 : 0)
  expect(result.safety === 'holds' && result.liveness === 'holds').toBe(group !== 'broken')
  for (const words of languages.map((language) => new Wording({ language }))) {
    expect(describeOutcome(result, words)).not.toMatch(/[{}]|undefined|election\./)
    expect(['title', 'text'].filter((text) => !words.has(`lessons.${name}.${text}`))).toEqual([])
  }
})

test('the tie is between two processes, and Peterson’s leader holds tag 1', () => {
  const firstDraws = Object.values(replayNamed('itai-rodeh-tie').trace.draws).flat().slice(0, 5)
  expect(firstDraws.filter((tag) => tag === 1)).toHaveLength(2)
  const peterson = replayNamed('peterson-not-smallest')
  expect(peterson.process(4, peterson.length)).toMatchObject({ id: 5, role: 'leader', label: 'tag 1' })
  expect(peterson.process(1, peterson.length).state).toMatchObject({ active: false, phase: 1 })
})
