import type { Network } from './network.ts'

/** Up to here, a ring's data stay in the processor's caches by themselves. */
export const largestCachedRing = 20_000

const depth = 64

/** Keeps the compiler from dropping reads whose values are not needed. */
const sink = new Float64Array(1)

/**
 * On a large ring each step waits for main memory several times. Reading what the next steps will need
 * in one tight loop lets those waits overlap. It changes nothing, and gives the number of events covered.
 */
export function prefetch({ queue, lastArrivals }: Network, ids: number[], states: unknown[]): number {
  const count = Math.min(queue.dueNow, depth)
  if (count < 4 || queue.channel < 0) return count
  const size = states.length
  let sum = 0
  for (let ahead = 0; ahead < count; ahead++) {
    const channel = Math.max(0, queue.channelAhead(ahead))
    const process = channel < size ? channel : channel - size
    sum += ids[process] + (lastArrivals ? lastArrivals[channel] : 0)
    // Asking for a value's type reads the head of its object.
    if (typeof states[process] === 'string') sum++
    if (typeof queue.contentAhead(ahead) === 'string') sum++
  }
  sink[0] = sum
  return count
}
