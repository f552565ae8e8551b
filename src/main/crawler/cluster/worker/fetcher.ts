import { setTimeout as sleep } from 'node:timers/promises'
import { pageSink } from '#main/crawler/crawl/analysers.ts'
import { FileSink } from '#main/crawler/storage/file-sink.ts'
import type { FileStore } from '#main/crawler/storage/file-store.ts'
import type { Sink } from '#main/download/message.ts'
import type { Lane } from '#main/download/pool/lane.ts'
import { WorkerPool } from '#main/download/pool/pool.ts'
import { mayPass } from '#main/download/pool/retry-policy.ts'
import { robotsSink } from '#main/download/pool/robots-check.ts'
import type { Outcome, Response } from '#main/download/pool/task.ts'
import { longestWaitSeconds } from '#main/download/pool/waits.ts'
import type { NetworkSettings } from '#main/download/settings.ts'
import { originOf } from '#main/download/target.ts'
import type { FetchSettings } from '#shared/crawler/settings.ts'
import type { Batch, Message, Report } from '../protocol.ts'
import { adoptRules, delayOf } from '../shared-rules.ts'
import { Assignment, type WorkerTask } from './assignment.ts'

export interface FetcherOptions {
  settings: FetchSettings
  network: NetworkSettings
  store: FileStore | undefined
  worker: Report['worker']
  /** Whether the links of a host must lead to a public address, whatever their batch says. */
  isPublicOnly(origin: string): boolean
  onRest(rest: Message<'rest'>): void
  onDiskFull(): void
}

/** Runs one crawl's batches on the pool that a local crawl uses, each host within the connections granted for it. */
export class Fetcher {
  readonly pool: WorkerPool<WorkerTask>
  /** Whoever reads these may reset them. */
  readonly tally = { files: 0, bytes: 0, requests: 0 }
  private readonly options: FetcherOptions
  private readonly byHost = new Map<string, Assignment[]>()
  private readonly wakers = new Map<Assignment, () => void>()

  constructor(options: FetcherOptions) {
    const { workers, scheduler } = options.settings
    this.options = options
    this.pool = new WorkerPool<WorkerTask>({
      workers,
      scheduler,
      retries: 'remote',
      perHost: 1,
      network: options.network,
      refill: (origin) => this.refill(origin),
      // Another host has limits of its own, which only the coordinator can grant.
      mayFollow: (task, url) => originOf(url) === task.assignment.lane.origin,
      openSink: (task, response) => this.openSink(task, response),
      onStart: ({ isRobots }) => isRobots || this.tally.requests++,
      onBytes: ({ isRobots }, count) => isRobots || (this.tally.bytes += count),
      onOutcome: (task, outcome) => this.onOutcome(task, outcome),
      onDiskFull: options.onDiskFull,
    })
  }

  /** `wasTaken` says that a worker which is gone may have sent this host a request a moment ago. */
  async run(batch: Batch, wasTaken: boolean, onProgress: (report: Report) => void): Promise<Report> {
    const { pool } = this
    const lane = pool.hostAt(batch.origin)
    adoptRules(lane, batch.rules)
    if (wasTaken || !batch.rules) lane.restUntil(performance.now() + delayOf(lane))
    const assignment = new Assignment(batch, lane, this.options.isPublicOnly(batch.origin))
    this.byHost.set(lane.origin, [...this.heldAt(lane.origin), assignment])
    this.applyGrants(lane)
    pool.expect(lane.origin, batch.items.length)

    while (!assignment.isDone && !pool.isClosed) {
      await new Promise<void>((wake) => this.wakers.set(assignment, wake))
      if (assignment.isOverdue) this.cutShort(assignment)
      if (assignment.hasSpareSlots) await this.giveBack(assignment)
      if (!assignment.isDone && !pool.isClosed && assignment.hasNews) onProgress(assignment.report(this.options.worker))
    }
    this.wakers.delete(assignment)
    const others = this.heldAt(lane.origin).filter((other) => other !== assignment)
    if (others.length > 0) this.byHost.set(lane.origin, others)
    else this.byHost.delete(lane.origin)
    if (pool.isClosed) lane.restUntil(performance.now() + delayOf(lane))
    return assignment.report(this.options.worker)
  }

  /** To be called often. */
  tick(): void {
    for (const wake of this.wakers.values()) wake()
  }

  /** Obeys a Retry-After that any worker was given. */
  rest({ origin, milliseconds }: Message<'rest'>): void {
    const lane = this.pool.hostAt(origin)
    lane.restUntil(performance.now() + Math.min(milliseconds, longestWaitSeconds * 1000))
    this.pool.review(lane)
  }

  /** Ends every request at once. Each batch then gives what it has. */
  close(): void {
    this.pool.close()
    this.tick()
  }

  private heldAt(origin: string): Assignment[] {
    return this.byHost.get(origin) ?? []
  }

  private granted(lane: Lane<WorkerTask>): number {
    return this.heldAt(lane.origin).reduce((sum, { slots }) => sum + slots, 0)
  }

  private applyGrants(lane: Lane<WorkerTask>): void {
    lane.cap = delayOf(lane) > 0 ? 1 : Math.max(1, this.granted(lane))
    this.pool.review(lane)
  }

  /** Frees the connections that a batch no longer needs, once the other batches of its host have stopped using them. */
  private async giveBack(assignment: Assignment): Promise<void> {
    const { lane } = assignment
    assignment.slots = assignment.open
    this.applyGrants(lane)
    while (lane.active > this.granted(lane) && !this.pool.isClosed) await sleep(2)
  }

  private cutShort(assignment: Assignment): void {
    const count = assignment.cutShort()
    if (count > 0) this.pool.expect(assignment.lane.origin, -count)
  }

  /** One link at a time, so that all the others can still be handed back. */
  private refill(origin: string): WorkerTask[] {
    let chosen: Assignment | undefined
    for (const held of this.heldAt(origin))
      if (held.unstarted > 0 && (!chosen || held.open - held.slots < chosen.open - chosen.slots)) chosen = held
    return chosen ? [chosen.start()] : []
  }

  private openSink(task: WorkerTask, response: Response): Sink {
    const { settings, store } = this.options
    if (task.isRobots) return (task.page = robotsSink())
    task.assignment.accepted++
    if (task.isPage) return (task.page = pageSink(response))
    return (task.file = new FileSink({ url: task.link, referer: task.referer }, response, settings, store))
  }

  /** The coordinator hears of it at once, and gets the batch's other links back: it may want to ask in another way. */
  private onSetback(assignment: Assignment): void {
    const { origin, askedUntil } = assignment.lane
    const milliseconds = askedUntil - performance.now()
    if (milliseconds > 0) this.options.onRest({ origin, milliseconds })
    assignment.setbacks++
    for (const held of this.heldAt(origin)) {
      this.cutShort(held)
      this.wakers.get(held)?.()
    }
  }

  private onOutcome(task: WorkerTask, outcome: Outcome): void {
    const { assignment } = task
    assignment.end(task, outcome)
    if (outcome.problem && mayPass(outcome.problem)) this.onSetback(assignment)
    if (outcome.status === 'saved' && !task.isPage) this.tally.files++
    if (assignment.isDone || (task.isPage && assignment.hasAllPages)) this.wakers.get(assignment)?.()
  }
}
