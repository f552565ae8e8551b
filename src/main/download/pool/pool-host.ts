import type { Problem } from '#shared/problem.ts'
import type { RobotsRules } from '../robots/rules.ts'
import { Host } from '../scheduling/host.ts'
import { HostQueue } from './host-queue.ts'
import type { PoolRequest } from './request.ts'
import { type FailureStreak, HostHistory } from './retry/history.ts'
import { RateLimiter } from './retry/rate-limiter.ts'
import type { Task } from './task.ts'

/** How long a host that was given up stays so. */
const closedMilliseconds = 30_000

/** A host with its queue, and all that says when the next request may leave it. Times are in milliseconds. */
export class PoolHost<Kind extends Task = Task> extends Host {
  readonly queue = new HostQueue<Kind>()
  isPolite = true
  rules: RobotsRules | undefined
  isAskingRobots = false
  /** Answers whose body is arriving. */
  receiving = 0
  /** Until when Retry-After holds. */
  askedUntil = 0

  readonly history = new HostHistory()
  /** Its failures since it last served anything. */
  streak: FailureStreak | undefined
  readonly rateLimiter = new RateLimiter()
  /** The end of a rest of our own choosing, which a success cuts short. */
  backOffUntil = 0

  /** Until `closedUntil`, every request fails with this cause and is not sent. */
  closedBy: Problem | undefined
  closedUntil = 0

  /** The Crawl-delay of its robots.txt, or 0. */
  get crawlDelay(): number {
    return (this.rules?.crawlDelaySeconds ?? 0) * 1000
  }

  /** To be called after any change to its queue or its rests. */
  recount(now: number): void {
    const { queue } = this
    this.queued = queue.length
    this.isBlocked = this.isAskingRobots && queue.robots.length === 0
    const needsNoRequest = this.closedUntil > now || (queue.recalled > 0 && queue.next?.history?.isLost)
    this.readyAt = needsNoRequest ? 0 : Math.max(this.notBefore, this.backOffUntil, queue.dueAt)
  }

  /** Spaces the requests to a host that limits their rate, or is failing. */
  onSent(now: number): void {
    const spacing = Math.max(this.rateLimiter.gap, this.streak?.rest ?? 0)
    if (spacing > 0) this.backOffUntil = now + spacing
  }

  /** Why this request ends unsent, if it or the whole host has been given up. */
  obstacleTo({ history }: PoolRequest<Kind>, now: number): Problem | undefined {
    if (history?.isLost) return history.problem
    return this.closedUntil > now ? this.closedBy : undefined
  }

  restUntil(time: number): void {
    this.notBefore = Math.max(this.notBefore, time)
  }

  endStreak(): void {
    this.streak = undefined
    this.queue.recalled = 0
    this.backOffUntil = 0
  }

  close(problem: Problem, until = performance.now() + closedMilliseconds): void {
    this.closedBy = problem
    this.closedUntil = until
    this.notBefore = 0
    this.endStreak()
  }
}
