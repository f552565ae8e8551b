import { theoryFields } from '#shared/election/expected.ts'
import { type SweepProgress, type SweepRow, tidy } from '#shared/election/sweep.ts'
import type { Cell, Plan } from './plan.ts'
import type { SharedTallies } from './shared-tallies.ts'
import { Tally } from './tally.ts'

function rowOf(
  { combination }: Cell,
  tally: Tally,
  { theoryMessages, theoryMark }: ReturnType<typeof theoryFields>,
): SweepRow {
  const { messages, time, phases, minMessages, maxMessages, unsafe, leaderless, unfinished, failingSeed } = tally
  return {
    ...combination,
    runs: messages.count,
    meanMessages: tidy(messages.mean),
    messagesMargin: messages.margin,
    minMessages,
    maxMessages,
    theoryMessages,
    meanTime: tidy(time.mean),
    timeMargin: time.margin,
    meanPhases: tidy(phases.mean),
    phasesMargin: phases.margin,
    unsafe,
    leaderless,
    unfinished,
    failingSeed: failingSeed === Infinity ? null : failingSeed,
    theoryMark,
  }
}

/** Gives a function that reads the rows as they stand. */
export function progressReader({ cells, batches }: Plan, tallies: SharedTallies): () => SweepProgress {
  const theory = cells.map(({ scenario, combination }) =>
    theoryFields({ ...scenario, ...combination, algorithm: scenario.algorithm }),
  )
  const weights = batches.map(({ cell, runs }) => {
    const { size } = cells[cell].combination
    return runs * (theory[cell].theoryMessages ?? size * Math.log2(2 * size))
  })
  const total = weights.reduce((sum, weight) => sum + weight)
  return () => {
    const totals = cells.map(() => new Tally())
    let done = 0
    batches.forEach(({ cell }, batch) => {
      const numbers = tallies.read(batch)
      if (!numbers) return
      totals[cell].addNumbers(numbers)
      done += weights[batch]
    })
    const rows = cells.map((cell, index) => rowOf(cell, totals[index], theory[index]))
    return { fraction: done / total, rows: rows.filter(({ runs }) => runs > 0) }
  }
}
