import type { CalendarQueue } from './calendar-queue.ts'
import type { ProcessTable } from './process-table.ts'

/** Up to here, a ring's data stay in the processor's caches by themselves. */
export const largestCachedRing = 20_000

const depth = 32

/** Keeps the compiler from dropping reads whose values are not needed. */
const sink = new Int32Array(1)

/**
 * On a large ring each step waits for main memory several times. Reading what the next steps will need
 * in one tight loop lets those waits overlap. It changes nothing, and gives the number of events covered.
 */
export function prefetch(queue: CalendarQueue, table: ProcessTable): number {
  const count = Math.min(queue.dueNow, depth)
  if (count < 2 || queue.channel < 0) return count
  const { size } = table
  let strings = 0
  for (let ahead = 0; ahead < count; ahead++) {
    const channel = Math.max(0, queue.channelAhead(ahead))
    const process = channel < size ? channel : channel - size
    // Asking for a value's type reads the head of its object. The next state's head is beside this one's tail.
    if (typeof table.state(process) === 'string') strings++
    if (typeof table.state(process + 1 < size ? process + 1 : 0) === 'string') strings++
    if (typeof queue.contentAhead(ahead) === 'string') strings++
  }
  sink[0] = strings
  return count
}
