import type { HostProfile } from '#shared/lab/testbed-fields.ts'
import type { Conclusion } from '../conclusion.ts'

export interface Truth {
  limit?: number | null
  rate?: number | null
  ban?: number
}

export const truthOf = (host: HostProfile): Truth => ({
  limit: host.maxConnections,
  rate: host.maxPerSecond,
  ban: host.banSeconds,
})

/**
 * `right` has every true figure, `silent` lacks one, and `wrong` has a figure that is more than 10% off or invented.
 * To have met no limit is wrong, unless the load that is stated with it is under the true one.
 */
export function judge(
  { limit, rateLimit, ban, verdict, reached }: Conclusion,
  truth: Truth,
): 'right' | 'silent' | 'wrong' {
  const pairs = [
    [limit, truth.limit],
    [rateLimit, truth.rate],
    [ban?.untilSeconds && ban.untilSeconds - ban.fromSeconds, truth.ban],
  ]
  const isOver =
    reached && (reached.connections > (truth.limit ?? Infinity) || reached.perSecond > (truth.rate ?? Infinity))
  if (
    (verdict === 'none' && isOver) ||
    pairs.some(([found, real]) => found && !(real && Math.abs(found / real - 1) <= 0.1))
  )
    return 'wrong'
  if (!limit && !rateLimit) return 'silent'
  // A limit that is stated without its ban tells that there is none.
  return truth.ban && !ban ? 'wrong' : 'right'
}
