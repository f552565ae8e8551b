import { harmonic } from '#shared/election/theory.ts'

export interface Expectation {
  /** Messages for each process of the ring. */
  laps: number
  phases: number
}

const negligible = 1e-13

/** The mean of (q / tags)^power for q from 0 to tags − 1. */
function meanPower(tags: number, power: number): number {
  // Euler–Maclaurin: what it leaves out is below one part in a million here.
  if (tags > 50 * power) return 1 / (power + 1) - 1 / (2 * tags) + (power > 1 ? power / (12 * tags * tags) : 0)
  let sum = 0
  for (let q = tags - 1, term = 1; q > 0 && term > sum * negligible; q--) sum += term = (q / tags) ** power
  return sum / tags
}

/** A message travels until it meets a smaller tag, so it passes j others if none of their tags is smaller. */
function lapsInPhase(actives: number, tags: number): number {
  let laps = 1
  if (tags > actives * 50) {
    for (let passed = 1; passed < actives; passed++) laps += meanPower(tags, passed) + 1 / tags
    return laps
  }
  // The same sum, taken tag by tag, where it is geometric.
  laps = actives / tags + harmonic(tags - 1)
  for (let q = tags - 1, term = 1; q > 0 && term > negligible; q--) laps -= term = (q / tags) ** actives / (tags - q)
  return laps
}

/** The chance that exactly j of the active processes share the smallest tag, for each j below `actives` that counts. */
function* survivorChances(actives: number, tags: number): Generator<[survivors: number, chance: number]> {
  const likeliest = actives / tags
  let logWays = 0
  for (let survivors = 1; survivors < Math.min(actives, likeliest + 8 * Math.sqrt(likeliest) + 20); survivors++) {
    logWays += Math.log((actives - survivors + 1) / survivors / tags)
    const others = actives - survivors
    // In logarithms, with the largest term factored out: on a large ring each factor alone would overflow.
    const logLargest = others * Math.log(1 - 1 / tags)
    const sum = logLargest < -600 ? 1 : (tags * meanPower(tags, others)) / Math.exp(logLargest)
    const chance = Math.exp(logWays + logLargest) * sum
    if (chance > negligible) yield [survivors, chance]
  }
}

/** Above this, the survivors of a phase stay so close to their mean that it can stand for them. */
const crowd = 500

export const isChainExact = (actives: number, tags: number): boolean => actives / tags <= crowd

/** A chart asks for the same chains many times a second. */
const knownByTags = new Map<number, Map<number, Expectation>>()

/** The mean cost of Itai–Rodeh on FIFO channels, from the Markov chain of the number of active processes. */
export function expectItaiRodeh(initiators: number, tags: number): Expectation {
  const known = knownByTags.get(tags) ?? new Map<number, Expectation>([[1, { laps: 1, phases: 1 }]])
  knownByTags.set(tags, known)
  const expect = (actives: number): Expectation => {
    let total = known.get(actives)
    if (total) return total
    total = { laps: lapsInPhase(actives, tags), phases: 1 }
    const next = isChainExact(actives, tags) ? survivorChances(actives, tags) : [[Math.round(actives / tags), 1]]
    for (const [survivors, chance] of next) {
      if (survivors === 1) continue
      const { laps, phases } = expect(survivors)
      total.laps += chance * laps
      total.phases += chance * phases
    }
    const notAllEqual = 1 - tags ** (1 - actives)
    known.set(actives, (total = { laps: total.laps / notAllEqual, phases: total.phases / notAllEqual }))
    return total
  }
  return expect(initiators)
}
