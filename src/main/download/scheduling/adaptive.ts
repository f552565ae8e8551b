import type { Host } from './host.ts'
import type { Policy } from './scheduler.ts'

const firstLimit = 2
/** Assumed of a host not yet measured. It is long, so that every host is soon tried. */
const unknownMilliseconds = 1000
/** An endless list counts as this long. */
const longestQueue = 1e6
/** Among very many hosts, how much more work another must have for a worker to leave an open connection for it. */
const loyalty = 10_000

/**
 * Gives each worker to the host with the most work left per connection, so that all hosts finish together. A host starts
 * on two connections, and gets more only while it would otherwise finish last: a limit that is never needed is never met.
 */
export class AdaptivePolicy implements Policy {
  private readonly workers: number
  private totalWork = 0
  private hostsWithWork = 0
  /** Among the hosts that may have no more connections, the one that will finish last. */
  private bottleneck: Host | undefined
  private lastServed: Host | undefined

  constructor(workers: number) {
    this.workers = workers
  }

  onNewHost(host: Host): void {
    host.limit = firstLimit
  }

  rank(host: Host): number {
    const work = (Math.min(host.queued, longestQueue) + host.active) * (host.meanMilliseconds || unknownMilliseconds)
    this.totalWork += work - host.work
    this.hostsWithWork += Number(work > 0) - Number(host.work > 0)
    host.work = work
    if (isAtCeiling(host) && timeLeft(host) > timeLeft(this.bottleneck)) this.bottleneck = host

    const isLoyal = this.hostsWithWork > 2 * this.workers && host === this.lastServed && host.active === 0
    return (-work * (isLoyal ? loyalty : 1)) / (host.active + 1)
  }

  onAccepted(host: Host, level: number): void {
    host.answersBeforeRaise--
    if (level < host.limit || host.limit >= host.cap || host.answersBeforeRaise > 0 || host.queued === 0) return
    const others = this.bottleneck === host ? 0 : timeLeft(this.bottleneck)
    if (timeLeft(host) > Math.max(this.totalWork / this.workers, others)) host.limit++
  }

  onEnd(host: Host): void {
    this.lastServed = host
  }

  onRefused(host: Host, level: number, mustWait: boolean): void {
    host.limit = Math.max(1, Math.min(host.limit, level - 1))
    host.isLearned = true
    // One refusal may have been bad luck, so the limit is tried again: later each time, and later if it costs a wait.
    host.answersBeforeRaise = (mustWait ? 48 : 16) * 2 ** Math.min(host.refusals, 6)
  }
}

const isAtCeiling = (host: Host): boolean => host.answersBeforeRaise > 0 || host.limit >= host.cap
const timeLeft = (host: Host | undefined): number => (host ? host.work / host.allowed : 0)
