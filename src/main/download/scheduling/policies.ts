import type { SchedulerName } from '#shared/crawler/settings.ts'
import { AdaptivePolicy } from './adaptive.ts'
import type { Host } from './host.ts'

/** Says which host a free worker should serve. `level` is the host's connections as a request began, itself included. */
export interface Policy {
  /** The lowest is served first, and among equals the host that has waited longest. Asked whenever the host changes. */
  rank(host: Host): number
  onNewHost?(host: Host): void
  onAccepted?(host: Host, level: number): void
  onEnd?(host: Host): void
  onRefused?(host: Host, level: number, mustWait: boolean): void
}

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
