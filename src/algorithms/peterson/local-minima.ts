import { type Cases, exact, type Figure, type Theory } from '#shared/election/theory.ts'

/**
 * Peterson and Franklin keep the local minima among the active ids, until one is left. Cut the ring at its smallest id,
 * and split each stretch at its own smallest: an id survives for as many phases as both of its sides do. So the phases
 * that empty a stretch are the Strahler number of a random binary search tree, whose law has a recurrence.
 */

/** The recurrence takes quadratic time: some tens of milliseconds here. */
const maxExactInitiators = 2048

/** Past the exact range, one more phase each time that the initiators are multiplied by this, as fitted up to 20,000. */
const growth = 3.03

const maxPhases = Math.log2(maxExactInitiators)

/** `within[p][m]`: the chance that a stretch of m ids is empty after p phases. */
const within = Array.from({ length: maxPhases + 1 }, () => new Float64Array(maxExactInitiators).fill(1, 0, 1))
let known = 0

function extendTo(longest: number): void {
  for (; known < longest; known++)
    for (let phases = 1; phases <= maxPhases; phases++) {
      const [now, before] = [within[phases], within[phases - 1]]
      // Both sides are gone by then, and one of them a phase earlier.
      let sum = 0
      for (let left = 0; left <= known; left++) sum += (2 * now[left] - before[left]) * before[known - left]
      now[known + 1] = sum / (known + 1)
    }
}

/** The mean number of phases, the last included, over all orders of the initiators' ids. */
function meanPhases(initiators: number): number {
  if (initiators > maxExactInitiators) return 1 + meanPhases(Math.round(initiators / growth))
  extendTo(initiators - 1)
  return within.reduce((sum, chances) => sum + 1 - chances[initiators - 1], 1)
}

/** Sorted ids have a single local minimum, which is the best case. */
const onSortedIds = (best: Figure): Cases => ({ best, ascending: best, descending: best })

/** Each phase takes two laps of the ring, but the last, which takes `lastLaps`. */
export function localMinimaTheory(n: number, k: number, lastLaps: number): Theory {
  const last = lastLaps === 1 ? 'n' : '2n'
  const messagesIn = (phases: number): number => 2 * n * (phases - 1) + lastLaps * n
  const fewest = Math.min(k, 2)
  const most = Math.floor(Math.log2(k)) + 1
  const mean = meanPhases(k)
  const kind = k <= maxExactInitiators ? 'exact' : 'about'
  return {
    messages: {
      ...onSortedIds(exact(messagesIn(fewest), k > 1 ? `${2 + lastLaps}n` : last)),
      average: { value: messagesIn(mean), kind, formula: `≈ 2n·log₃ k + ${last}` },
      worst: exact(messagesIn(most), `2n⌊log₂ k⌋ + ${last}`),
    },
    phases: { ...onSortedIds(exact(fewest)), average: { value: mean, kind }, worst: exact(most, '⌊log₂ k⌋ + 1') },
    time: { best: { value: n, kind: 'at-least', formula: 'n' } },
  }
}
