import type { Algorithm } from '#shared/election/algorithm.ts'
import {
  type AlgorithmChoice,
  type BuiltInName,
  builtInNames,
  builtInsNamedIn,
} from '#shared/election/algorithm-choice.ts'
import type { RunResult } from '#shared/election/run.ts'
import { scenarioSchema } from '#shared/election/scenario.ts'
import { type Growth, growthSizes, runsPerSize } from '#shared/election/verifier/grade.ts'
import { validate } from '#shared/validate.ts'
import { builtInAlgorithms } from '../built-in.ts'
import { simulate } from '../simulator/simulate.ts'

/** The runs at each of `growthSizes`, up to the first size where one does not end. */
export function* sampleRuns(
  algorithm: Algorithm,
  settings: { algorithm: AlgorithmChoice; fifo: boolean; tags?: number },
): Generator<RunResult> {
  for (const size of growthSizes) {
    let allEnded = true
    for (let seed = 0; seed < runsPerSize; seed++) {
      const run = simulate(
        algorithm,
        validate(scenarioSchema, { ...settings, size, seed, budget: 2000 + 20 * size ** 2 }),
      )
      yield run
      allEnded &&= run.ending === 'finished'
    }
    if (!allEnded) return
  }
}

function meanMessages(runs: RunResult[]): (number | null)[] {
  return growthSizes.map((size) => {
    const ended = runs.filter((run) => run.size === size && run.ending === 'finished')
    return ended.length < runsPerSize ? null : ended.reduce((sum, run) => sum + run.messages, 0) / runsPerSize
  })
}

/** The built-in algorithms that `algorithm` may be a version of. */
function candidatesFor(algorithm: Algorithm, file: string): BuiltInName[] {
  const alike = builtInNames.filter((name) => {
    const { anonymous, bidirectional } = builtInAlgorithms[name]
    return !anonymous === !algorithm.anonymous && (algorithm.anonymous || !bidirectional === !algorithm.bidirectional)
  })
  const named = [...builtInsNamedIn(algorithm.name), ...builtInsNamedIn(file.slice(file.lastIndexOf('/') + 1))]
  return named.length > 0 ? [...new Set(named)] : alike
}

export function growthOf(
  algorithm: Algorithm,
  runs: RunResult[],
  { file, tags, reference }: { file: string; tags?: number; reference?: BuiltInName },
): Growth {
  const means = meanMessages(runs)
  const compared = (reference ? [reference] : candidatesFor(algorithm, file)).map((name) => {
    // With one tag the reference would never end.
    const settings = { algorithm: name, fifo: true, tags: tags && Math.max(2, tags) }
    const theirs = meanMessages([...sampleRuns(builtInAlgorithms[name], settings)]).map(Number)
    const distance = means.reduce<number>((sum, mean, at) => sum + (mean ? Math.log(mean / theirs[at]) ** 2 : 0), 0)
    return { name, theirs, distance }
  })
  const [{ name, theirs }] = compared.sort((first, second) => first.distance - second.distance)
  const points = growthSizes.map((size, at) => ({ size, messages: means[at], referenceMessages: theirs[at] }))
  const { messages, referenceMessages } = points[points.length - 1]
  const ratio = messages === null ? null : Math.round((100 * messages) / referenceMessages) / 100
  return { reference: name, points, ratio }
}
