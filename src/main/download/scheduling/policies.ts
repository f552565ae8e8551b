import type { SchedulerName } from '#shared/crawler/settings.ts'
import { AdaptivePolicy } from './adaptive.ts'
import type { Policy } from './scheduler.ts'

/** Connections in proportion to each host's speed. One not yet measured counts as the last that was. */
function weighted(): Policy {
  let usualSpeed = 1
  return {
    rank(host) {
      if (host.meanBytes > 0) usualSpeed = host.meanBytes / host.meanMilliseconds
      return host.active / usualSpeed
    },
  }
}

export const policies: Record<SchedulerName, (workers: number) => Policy> = {
  adaptive: (workers) => new AdaptivePolicy(workers),
  'round-robin': () => ({ rank: () => 0 }),
  'fewest-connections': () => ({ rank: (host) => host.active }),
  weighted,
}
