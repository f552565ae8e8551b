import type { Algorithm } from '#shared/election/algorithm.ts'
import { lectureOf, mayUseTags, nameOfChoice } from '#shared/election/algorithm-choice.ts'
import { findSizeProblem } from '#shared/election/limits.ts'
import { type Scenario, scenarioSchema } from '#shared/election/scenario.ts'
import { type Combination, maxSweepRows, scenarioOfRow, type Sweep } from '#shared/election/sweep.ts'
import { ProblemError } from '#shared/problem.ts'
import { validate } from '#shared/validate.ts'

/** One row to be: a combination of the sweep's lists. */
export interface Cell {
  combination: Combination & { algorithm: string }
  algorithm: Algorithm
  scenario: Scenario
}

/** Some runs of one cell: what a thread takes on at a time. */
export interface Batch {
  cell: number
  firstRun: number
  runs: number
}

/** It depends on the sweep alone, so the results do not depend on the number of threads. */
export interface Plan {
  seed: number
  cells: Cell[]
  /** Small rings first, so that a chart fills from the left. */
  batches: Batch[]
}

const maxBatchesPerCell = 32
const leastProcessesPerBatch = 2000

const distinct = <Item>(items: Item[]): Item[] => [...new Set(items)]

function* cellsOf(sweep: Sweep, loaded: Algorithm[]): Generator<Cell> {
  const { algorithms, sizes, tags: tagRanges, ids: orders, initiators: initiatorSets } = sweep
  const largest = Math.max(...sizes)
  for (const [index, choice] of algorithms.entries()) {
    if (algorithms.indexOf(choice) < index) continue
    const algorithm = loaded[index]
    const ranges = mayUseTags(choice) && tagRanges ? distinct(tagRanges) : [undefined]
    for (const ids of algorithm.anonymous ? [null] : distinct(orders))
      for (const initiators of distinct(initiatorSets))
        for (const size of distinct(sizes))
          for (const tags of ranges) {
            // A count of initiators is left out of the rings that are too small for it, unless they all are.
            if (typeof initiators === 'number' && initiators > size && initiators <= largest) continue
            const range = tags ?? (lectureOf(choice).usesTags ? size : null)
            const combination = { algorithm: nameOfChoice(choice), size, tags: range, ids, initiators }
            yield {
              combination,
              algorithm,
              scenario: validate(scenarioSchema, scenarioOfRow(sweep, choice, combination)),
            }
          }
  }
}

/** `loaded` holds the sweep's algorithms, in its order. Anything that could not run is refused here. */
export function planSweep(sweep: Sweep, loaded: Algorithm[]): Plan {
  const cells: Cell[] = []
  for (const cell of cellsOf(sweep, loaded)) {
    const tooLarge = findSizeProblem(cell.scenario)
    if (tooLarge) throw ProblemError.from(tooLarge)
    if (cells.push(cell) > maxSweepRows) throw new ProblemError('sweep-too-large', { limit: maxSweepRows })
  }
  const batches = cells.flatMap(({ combination: { size } }, cell) => {
    const each = Math.ceil(Math.max(sweep.runs / maxBatchesPerCell, leastProcessesPerBatch / size))
    return Array.from({ length: Math.ceil(sweep.runs / each) }, (_, rank) => ({
      cell,
      firstRun: rank * each,
      runs: Math.min(each, sweep.runs - rank * each),
    }))
  })
  batches.sort((one, other) => cells[one.cell].combination.size - cells[other.cell].combination.size)
  return { seed: sweep.seed, cells, batches }
}
