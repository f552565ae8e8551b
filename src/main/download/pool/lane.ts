import type { Problem } from '#shared/problem.ts'
import type { RobotsRules } from '../robots/rules.ts'
import { Host } from '../scheduling/host.ts'
import type { Errand } from './errand.ts'
import { HostQueue } from './host-queue.ts'
import { Pace } from './pace.ts'
import type { Streak } from './streak.ts'
import type { Task } from './task.ts'

/** How long a host that was given up stays so. */
const closedMilliseconds = 30_000

/** A host with its queue and its standing. Times are in milliseconds. */
export class Lane<Kind extends Task> extends Host {
  readonly queue = new HostQueue<Kind>()
  isPolite = true
  rules: RobotsRules | undefined
  isAskingRobots = false
  /** Answers whose body is arriving. */
  receiving = 0
  /** Until when Retry-After holds. */
  askedUntil = 0

  /** Its failures since it last served anything. */
  streak: Streak | undefined
  /** When the latest request that it served began. Absent before the first. */
  servedStart: number | undefined
  /** How many links it has served, and when the request for the first began. */
  served = 0
  servingSince: number | undefined
  /** The most connections at which it has served one. */
  servedLevel = 0
  /** It has served a link that had failed, so a failure here says little about its link. */
  isFickle = false
  /** Failures in a row that cost it no rest, because broken links have explained as many before. */
  tolerance = 0
  readonly pace = new Pace()
  /** For how many rounds its next streak asks for the same link. */
  roundsOnOneLink = 0
  /** The end of a rest of our own choosing, which a success cuts short. */
  backOffUntil = 0

  /** Until `closedUntil`, every task fails with this cause and no request. */
  closedBy: Problem | undefined
  closedUntil = 0

  /** Tasks announced but not yet handed over. */
  get expected(): number {
    return this.queue.expected
  }

  /** To be called after any change to its queue or its rests. */
  recount(now: number): void {
    const { queue } = this
    this.queued = queue.length
    this.isBlocked = this.isAskingRobots && queue.robots.length === 0
    const needsNoRequest = this.closedUntil > now || (queue.recalled > 0 && queue.next?.isLost)
    this.readyAt = needsNoRequest ? 0 : Math.max(this.notBefore, this.backOffUntil, queue.dueAt)
  }

  /** Spaces the requests to a host that is paced, or failing. */
  onRequest(now: number): void {
    const spacing = Math.max(this.pace.gap, this.streak?.rest ?? 0)
    if (spacing > 0) this.backOffUntil = now + spacing
  }

  needsRulesFor(errand: Errand<Kind>, now: number): boolean {
    return !this.rules && this.isPolite && !errand.isRobots && this.closedUntil <= now
  }

  /** Why this errand ends with no request, if it does. */
  obstacleTo(errand: Errand<Kind>, now: number): Problem | undefined {
    if (errand.isLost) return errand.problem
    if (this.closedUntil > now) return this.closedBy
    return !errand.isRobots && this.rules?.allows(errand.path) === false ? { code: 'robots-disallowed' } : undefined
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
