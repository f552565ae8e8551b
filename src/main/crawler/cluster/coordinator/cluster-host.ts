import type { CrawlTask } from '#main/crawler/crawl/crawl-pool.ts'
import { PoolHost } from '#main/download/pool/pool-host.ts'
import type { Policy } from '#main/download/scheduling/scheduler.ts'
import { maxBatchItems } from '../protocol.ts'

const firstBatchItems = 256
const leastBatchItems = 32

/** A host as the coordinator sees it. `active` counts the connections granted to batches, over all workers. */
export class ClusterHost extends PoolHost<CrawlTask> {
  /** The links that its batches hold now. */
  held = 0
  /** The most for its next batch. A slow host's would mostly be handed back. */
  private batchItems = firstBatchItems

  /** The connections and links of its next batch, where `ways` workers should be able to share it. */
  portion(ways: number): { slots: number; items: number } {
    // Each request to a host that is failing, or limits their rate, has its own time.
    if (this.streak || this.rateLimiter.gap > 0 || this.queue.robots.length > 0) return { slots: 1, items: 1 }
    const { allowed, active, queued } = this
    const slots = Math.min(allowed - active, queued, Math.max(1, Math.floor(allowed / ways)))
    // Every connection gets as many links, those that a host still being tried will soon have included.
    const connections = this.done > 0 || this.isLearned ? allowed : this.cap
    const fairShare = Math.ceil(((queued + this.held) * slots) / connections)
    return { slots, items: Math.max(slots, Math.min(fairShare, this.batchItems)) }
  }

  onBatchOver(ended: number): void {
    this.batchItems = Math.min(maxBatchItems, leastBatchItems + 8 * ended)
  }

  onAccepted(count: number): void {
    if (!this.isLearned) this.limit += count
    else if ((this.answersBeforeRaise -= count) <= 0 && this.limit < this.cap) {
      this.limit++
      this.answersBeforeRaise = 16
    }
  }
}

/** No worker sees how many connections a host has in all, so its limit is learned by the coordinator. */
export const clusterPolicy: Policy = {
  rank: (host) => host.active,
  onRefused(host, level) {
    host.limit = Math.max(1, Math.min(host.allowed, level - 1))
    host.isLearned = true
    host.answersBeforeRaise = 16 * 2 ** Math.min(host.refusals, 6)
  },
}
