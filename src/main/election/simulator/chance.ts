import type { Scenario } from '#shared/election/scenario.ts'
import { ticksPerUnit } from '#shared/election/trace.ts'

/** Each use of chance has its own stream of the seed, so that changing the delays, say, leaves the ids as they were. */
export const streams = { ids: 1, initiators: 2, network: 3, draws: 4, sweep: 5 } as const

const shortestUniform = ticksPerUnit / 10
const quantiles = 4096

/** Built by multiplication alone: `Math.log` may round differently from one machine to the next. */
function exponentialDelays(): Uint16Array {
  const delays = new Uint16Array(quantiles)
  let ticks = 0
  let stillTravelling = 1
  for (let quantile = 0; quantile < quantiles; quantile++) {
    for (; stillTravelling > 1 - (quantile + 0.5) / quantiles; ticks++) stillTravelling *= 1 - 1 / ticksPerUnit
    delays[quantile] = ticks
  }
  return delays
}

/** Equally likely delays in ticks, in rising order. Their mean is one unit. */
export function delayTable({ mode, delay }: Pick<Scenario, 'mode' | 'delay'>): Uint16Array {
  if (mode === 'sync' || delay === 'constant') return Uint16Array.of(ticksPerUnit)
  if (delay === 'exponential') return exponentialDelays()
  return Uint16Array.from({ length: 2 * (ticksPerUnit - shortestUniform) + 1 }, (_, rank) => shortestUniform + rank)
}
