import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { builtInNames } from '#shared/election/algorithm-choice.ts'
import { ProblemError } from '#shared/problem.ts'
import { Random } from '#shared/random.ts'
import { compile } from '../sandbox/compile.ts'
import { ask, expectReplays } from './test-support/ask.ts'

/** Set it to try more mutants than a test run has time for. */
const rounds = Number(process.env.RINGSIDE_MUTATION_ROUNDS ?? 1)

const swaps = [
  [/ [<>]=? | [!=]== /g, [' < ', ' <= ', ' > ', ' >= ', ' === ', ' !== ']],
  [/ && | \|\| /g, [' && ', ' || ']],
  [/\b(true|false)\b/g, ['true', 'false', '(node.random(2) === 1)']],
  [/\b[012]\b/g, ['0', '1', '2']],
  [/'(left|right)'/g, ["'left'", "'right'"]],
  [/!(?=\w)/g, ['']],
  [/node\.(initiator|size)/g, ['true', '2']],
  [/node\.elect\(\)/g, ['null', 'node.send(message)']],
  [/node\.send\(/g, ['void (', 'node.elect(', 'node.random(2) === 1 && node.send(']],
] as const

function mutate(source: string, random: Random): string {
  const places = swaps.flatMap(([pattern, options]) =>
    [...source.matchAll(pattern)].map((found) => ({ found, options })),
  )
  const { found, options } = places[random.below(places.length)]
  return (
    source.slice(0, found.index) + options[random.below(options.length)] + source.slice(found.index + found[0].length)
  )
}

/** A random table of rules. It has few states and never adds a message, so that loops are common and finite. */
function automaton(random: Random) {
  const bidirectional = random.below(2) === 0
  const isLax = random.below(2) === 0
  // A process that stays in one mode is a relay. There is no mode 3.
  const finalMode = 1 + random.below(3)
  const coin = 1 + random.below(2)
  const rules = Array.from({ length: 97 }, () => ({
    mode: random.below(3),
    message: random.below(8) === 0 ? null : random.below(2),
    side: bidirectional && random.below(2) === 0 ? 'left' : 'right',
    elects: random.below(4) === 0,
    tosses: random.below(3) === 0,
  }))
  const follow = (state, node, index) => {
    const rule = rules[(index + (rules[index].tosses ? 48 * (node.random(coin) - 1) : 0)) % rules.length]
    if (state.mode !== finalMode) state.mode = rule.mode
    if (rule.message !== null) node.send(rule.message, rule.side)
    if (rule.elects && (node.id === 1 || isLax)) node.elect()
  }
  return {
    name: 'automaton',
    bidirectional,
    init: () => ({ mode: 0 }),
    start: (state, node) => follow(state, node, 40 + (node.id % 3)),
    receive: (state, message, node, from) =>
      follow(state, node, state.mode + 3 * message + (from === 'left' ? 0 : 6) + 12 * (node.id % 3)),
  }
}

/** Gives the kinds of answer on which both searches were seen to agree. */
function compareSearches(algorithm, question): string[] {
  const [reduced, full] = [true, false].map((reduction) => ask(algorithm, { ...question, reduction, megabytes: 1 }))
  const decided = ['safety', 'liveness'].filter((property) => ![reduced[property], full[property]].includes('unknown'))
  for (const property of decided) expect(reduced[property]).toBe(full[property])
  for (const result of [reduced, full]) expectReplays(algorithm, result)
  return decided.map((wanted) => full.counterexamples.find(({ property }) => property === wanted)?.kind ?? wanted)
}

test('on mutants of the built-in algorithms, both searches agree and counterexamples replay', () => {
  const random = new Random(1)
  const seen: string[] = []
  for (let mutant = 0; mutant < 300 * rounds; mutant++) {
    const file = new URL(
      `../../../algorithms/${builtInNames[mutant % builtInNames.length]}/algorithm.ts`,
      import.meta.url,
    )
    const original = readFileSync(file, 'utf8').replace(/\/\/.*|\/\*\*.*/g, '')
    const source = random.below(2) ? mutate(original, random) : mutate(mutate(original, random), random)
    const question = { size: 2 + random.below(2), fifo: random.below(3) > 0, tags: 2 }
    try {
      const exports = { default: undefined }
      new Function(`return ${compile('mutant.ts', source).code}`)()(exports)
      seen.push(...compareSearches(exports.default, question))
    } catch (error) {
      const isBrokenMutant = error instanceof ProblemError && error.problem.code.startsWith('algorithm-')
      if (!isBrokenMutant && !(error instanceof ReferenceError)) throw new Error(source, { cause: error })
    }
  }
  expect(new Set(seen)).toEqual(new Set(['safety', 'liveness', 'two-leaders', 'dead-end', 'loop']))
  expect(seen.length).toBeGreaterThan(400 * rounds)
})

test('on random automata, both searches agree and counterexamples replay', () => {
  const random = new Random(2)
  const seen: string[] = []
  for (let round = 0; round < 600 * rounds; round++) {
    const ids = random.shuffle([1, 2, 3, 5].slice(0, 2 + random.below(3)))
    const initiators = [1, 2, 3].slice(0, 1 + random.below(Math.min(3, ids.length)))
    seen.push(...compareSearches(automaton(random), { size: ids.length, ids, initiators, fifo: random.below(3) > 0 }))
  }
  for (const kind of ['safety', 'liveness', 'two-leaders', 'dead-end', 'loop'])
    expect(seen.filter((found) => found === kind).length, kind).toBeGreaterThan(5 * rounds)
})
