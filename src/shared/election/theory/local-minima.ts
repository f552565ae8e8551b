/**
 * Peterson and Franklin keep the local minima among the active ids, until one is left. Cut the ring at its smallest id,
 * and split each stretch at its own smallest: an id survives for as many phases as both of its sides do. So the phases
 * that empty a stretch are the Strahler number of a random binary search tree, whose law has a recurrence.
 */

/** The recurrence takes quadratic time: some tens of milliseconds here. */
export const maxExactInitiators = 2048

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
export function meanPhases(initiators: number): number {
  if (initiators > maxExactInitiators) return 1 + meanPhases(Math.round(initiators / growth))
  extendTo(initiators - 1)
  return within.reduce((sum, chances) => sum + 1 - chances[initiators - 1], 1)
}
