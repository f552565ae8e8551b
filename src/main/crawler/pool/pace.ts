/** In milliseconds. A host that names its waits needs little from us: just over the common cap of a request a second. */
const longestGaps = { named: 1100, found: 60_000 }
const shortestGap = 20
const longestSafeGaps = { suspected: 4000, found: 15_000 }

/** The pace that a host allows, where it counts the rate of requests. Times are in milliseconds. */
export class Pace {
  /** The least time between two requests. */
  gap = 0
  /** A time between two requests after which a refusal cannot be put down to the rate. 0 until it has shown a limit. */
  safeGap = 0
  /** Since the gap last grew. */
  private served = 0

  onServed(): void {
    this.served++
    this.gap = this.gap > 2 ? this.gap * 0.98 : 0
  }

  /** A link that was refused long ago is served after others were refused, so these may have met a limit too. */
  suspectLimit(lostMilliseconds: number): void {
    this.safeGap = Math.max(this.safeGap, Math.min(2 * lostMilliseconds, longestSafeGaps.suspected))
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
    if (evidence === 'found') this.safeGap = Math.min(longestSafeGaps.found, Math.max(this.safeGap, 2 * needed))
    this.served = 0
  }
}
