import type { Problem } from '../../../shared/problem.ts'
import type { RobotsRules } from '../robots/rules.ts'
import { Host } from '../scheduling/host.ts'
import type { Errand } from './errand.ts'
import type { Task } from './task.ts'

/** In milliseconds: a little over the common cap of one request a second. */
export const slowestGap = 1100

/** A host with its queue and its standing. */
export class Lane<Kind extends Task> extends Host {
  isPolite = true
  /** Other workers of a cluster may hold connections to it, which `active` does not count. */
  isShared = false
  rules: RobotsRules | undefined
  isAskingRobots = false
  /** Tasks announced but not yet handed over. */
  expected = 0
  /** Answers whose body is arriving. */
  receiving = 0
  /** Rounds of failed connections, and tasks lost to refusals or silence, since the last success. */
  failedRounds = 0
  lostInARow = 0
  /** The same losses, since the start. */
  lost = 0
  /** Links that met a server error or a cut, and the rests that this earned the host, since the last success. */
  brokenInARow = 0
  outageRests = 0
  /** Until when Retry-After holds, and the seconds that it has asked for since the last success. */
  askedUntil = 0
  askedInARow = 0
  /** The least time between two requests, for a host that refuses even one at a time: it counts their rate. */
  gap = 0
  /** Until `closedUntil`, every task fails with this cause and no request. */
  closedBy: Problem | undefined
  closedUntil = 0

  /** Requests for a robots.txt, which no robots.txt may hold up. */
  private readonly robots: Errand<Kind>[] = []
  /** A queue as two stacks. */
  private front: Errand<Kind>[] = []
  private back: Errand<Kind>[] = []

  /** The errand that `take` would give. */
  get next(): Errand<Kind> | undefined {
    if (this.front.length === 0 && this.back.length > 0) [this.front, this.back] = [this.back.reverse(), this.front]
    return this.robots.at(-1) ?? this.front.at(-1)
  }

  put(errand: Errand<Kind>, isUrgent: boolean): void {
    const stack = !errand.task ? this.robots : isUrgent ? this.front : this.back
    stack.push(errand)
    this.recount()
  }

  /** Removes the errand that `next` gave. */
  take(): void {
    if (!this.robots.pop()) this.front.pop()
    this.recount()
  }

  recount(): void {
    this.queued = this.robots.length + this.front.length + this.back.length + this.expected
    this.isBlocked = this.isAskingRobots && this.robots.length === 0
  }

  slowDown(): void {
    this.gap = Math.min(slowestGap, Math.max(20, this.gap * 1.5))
  }

  /** Goes on from another part of the queue, since broken links tend to be listed together. */
  skipAhead(): void {
    const all = [...this.back.reverse(), ...this.front]
    const queue = all.filter(({ requests }) => requests === 0).reverse()
    // The golden section never comes back to the same place.
    const cut = Math.floor(queue.length * 0.618)
    this.front = all.filter(({ requests }) => requests > 0)
    this.back = [...queue.slice(cut), ...queue.slice(0, cut)]
  }

  onSuccess(): void {
    // Going slowly did not save the links that were lost, so the fault was theirs and not the pace's.
    if (this.lostInARow > 0) this.gap = 0
    this.lostInARow = this.askedInARow = this.brokenInARow = this.outageRests = 0
    this.gap = this.gap > 2 ? this.gap * 0.98 : 0
  }

  restUntil(time: number): void {
    this.notBefore = Math.max(this.notBefore, time)
  }

  close(problem: Problem, until: number): void {
    this.closedBy = problem
    this.closedUntil = until
    this.notBefore = this.gap = this.failedRounds = this.lostInARow = this.askedInARow = 0
  }
}
