/** In milliseconds. A host that names its waits needs little from us: just over the common cap of a request a second. */
const longestGaps = { named: 1100, found: 60_000 }
const shortestGap = 20

/** Learns the rate of requests that a host allows, where it counts them. Times are in milliseconds. */
export class RateLimiter {
  /** The least time between two requests. */
  gap = 0
  /** Since the gap last grew. */
  private served = 0

  onServed(): void {
    this.served++
    this.gap = this.gap > 2 ? this.gap * 0.98 : 0
  }

  /**
   * Spreads the time that refusals cost over the answers that came before them, by steps, so that one incident costs
   * little. The limit was `found` by a link that was refused and then served, or `named` by Retry-After.
   */
  slowDown(lostMilliseconds: number, evidence: keyof typeof longestGaps): void {
    const { gap } = this
    const most = evidence === 'found' ? 20 * gap + 100 : 2 * gap + shortestGap
    const needed = Math.max(shortestGap, 1.5 * gap, gap + lostMilliseconds / this.served)
    this.gap = Math.max(gap, Math.min(needed, most, longestGaps[evidence]))
    this.served = 0
  }
}
