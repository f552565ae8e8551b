import type { CrawlTask } from '../../crawl/carrier.ts'
import { Lane } from '../../pool/lane.ts'
import { longestWaitSeconds } from '../../pool/setbacks.ts'
import { maxBatchItems, type Report } from '../protocol.ts'
import { adoptRules, delayOf } from '../shared-rules.ts'

const firstBatchItems = 256
const leastBatchItems = 32

/** A host as the coordinator sees it. `active` counts the connections granted to batches, over all workers. */
export class SharedLane extends Lane<CrawlTask> {
  /** The links that its batches hold now. */
  held = 0
  /** The most for its next batch. A slow host's would mostly be handed back. */
  private batchItems = firstBatchItems

  /** The connections and links of its next batch, where `ways` workers should be able to share it. */
  portion(ways: number): { slots: number; items: number } {
    const { allowed, active, queued } = this
    const slots = Math.min(allowed - active, queued, Math.max(1, Math.floor(allowed / ways)))
    // Every connection gets as many links, those that a host still being tried will soon have included.
    const connections = this.rules ? allowed : this.cap
    const fairShare = Math.ceil(((queued + this.held) * slots) / connections)
    return { slots, items: Math.max(slots, Math.min(fairShare, this.batchItems)) }
  }

  onBatchOver(ended: number): void {
    this.isAskingRobots = false
    this.batchItems = Math.min(maxBatchItems, leastBatchItems + 8 * ended)
  }

  /** `accepted` and `refusals` are those since the batch's last report. */
  learn({ rules, restMilliseconds, accepted, refusals }: Omit<Report, 'worker' | 'endings' | 'kept' | 'slots'>): void {
    adoptRules(this, rules)
    if (this.rules) this.isAskingRobots = false
    if (delayOf(this) > 0) this.cap = 1
    this.restUntil(performance.now() + Math.min(restMilliseconds, longestWaitSeconds * 1000))
    if (refusals > 0) this.lowerLimit(refusals)
    else if (!this.isLearned) this.limit += accepted
    else if ((this.patience -= accepted) <= 0 && this.limit < this.cap) {
      this.limit++
      this.patience = 16
    }
  }

  /** No worker sees how many connections the host has in all, so its limit is learned here. */
  private lowerLimit(refusals: number): void {
    this.refusals += refusals
    this.limit = Math.max(1, Math.min(this.allowed, this.active - 1))
    this.isLearned = true
    this.patience = 16 * 2 ** Math.min(this.refusals, 6)
  }
}
