import { setTimeout as sleep } from 'node:timers/promises'
import { pageSink } from '#main/crawler/crawl/analysers.ts'
import { FileSink } from '#main/crawler/storage/file-sink.ts'
import type { FileStore } from '#main/crawler/storage/file-store.ts'
import type { Sink } from '#main/download/message.ts'
import { robotsSink } from '#main/download/pool/middleware/robots-txt.ts'
import { WorkerPool } from '#main/download/pool/pool.ts'
import type { PoolHost } from '#main/download/pool/pool-host.ts'
import { mayPass } from '#main/download/pool/retry/failure.ts'
import { longestWaitSeconds } from '#main/download/pool/retry/retry-after.ts'
import type { Response, TaskResult } from '#main/download/pool/task.ts'
import type { NetworkSettings } from '#main/download/settings.ts'
import { originOf } from '#main/download/target.ts'
import type { FetchSettings } from '#shared/crawler/settings.ts'
import { adoptRules, type Batch, type Message, type Report } from '../protocol.ts'
import { HeldBatch, type WorkerTask } from './held-batch.ts'

export interface BatchFetcherOptions {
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
export class BatchFetcher {
  readonly pool: WorkerPool<WorkerTask>
  /** Whoever reads these may reset them. */
  readonly tally = { files: 0, bytes: 0, requests: 0 }
  private readonly options: BatchFetcherOptions
  private readonly byHost = new Map<string, HeldBatch[]>()
  private readonly wakers = new Map<HeldBatch, () => void>()

  constructor(options: BatchFetcherOptions) {
    this.options = options
    this.pool = new WorkerPool<WorkerTask>({
      ...options.settings,
      retries: 'remote',
      perHost: 1,
      network: options.network,
      refill: (origin) => this.refill(origin),
      // Another host has limits of its own, which only the coordinator can grant.
      mayFollow: (task, url) => originOf(url) === task.held.host.origin,
      openSink: (task, response) => this.openSink(task, response),
      onStart: ({ isRobots }) => isRobots || this.tally.requests++,
      onBytes: ({ isRobots }, count) => isRobots || (this.tally.bytes += count),
      onResult: (task, result) => this.onResult(task, result),
      onDiskFull: options.onDiskFull,
    })
  }

  /** `wasTaken` says that a worker which is gone may have sent this host a request a moment ago. */
  async run(batch: Batch, wasTaken: boolean, onProgress: (report: Report) => void): Promise<Report> {
    const { pool } = this
    const host = pool.hostAt(batch.origin)
    adoptRules(host, batch.rules)
    if (wasTaken || !batch.rules) host.restUntil(performance.now() + host.crawlDelay)
    const held = new HeldBatch(batch, host, this.options.isPublicOnly(batch.origin))
    this.byHost.set(host.origin, [...this.heldAt(host.origin), held])
    this.applyGrants(host)
    pool.expect(host.origin, batch.items.length)

    while (!held.isDone && !pool.isClosed) {
      await new Promise<void>((wake) => this.wakers.set(held, wake))
      if (held.isOverdue) this.cutShort(held)
      if (held.hasSpareSlots) await this.giveBack(held)
      if (!held.isDone && !pool.isClosed && held.hasNews) onProgress(held.report(this.options.worker))
    }
    this.wakers.delete(held)
    const others = this.heldAt(host.origin).filter((other) => other !== held)
    if (others.length > 0) this.byHost.set(host.origin, others)
    else this.byHost.delete(host.origin)
    if (pool.isClosed) host.restUntil(performance.now() + host.crawlDelay)
    return held.report(this.options.worker)
  }

  /** To be called often. */
  tick(): void {
    for (const wake of this.wakers.values()) wake()
  }

  /** Obeys a Retry-After that any worker was given. */
  rest({ origin, milliseconds }: Message<'rest'>): void {
    const host = this.pool.hostAt(origin)
    host.restUntil(performance.now() + Math.min(milliseconds, longestWaitSeconds * 1000))
    this.pool.review(host)
  }

  /** Ends every request at once. Each batch then gives what it has. */
  close(): void {
    this.pool.close()
    this.tick()
  }

  private heldAt(origin: string): HeldBatch[] {
    return this.byHost.get(origin) ?? []
  }

  private granted(host: PoolHost<WorkerTask>): number {
    return this.heldAt(host.origin).reduce((sum, { slots }) => sum + slots, 0)
  }

  private applyGrants(host: PoolHost<WorkerTask>): void {
    host.cap = host.crawlDelay > 0 ? 1 : Math.max(1, this.granted(host))
    this.pool.review(host)
  }

  /** Frees the connections that a batch no longer needs, once the other batches of its host have stopped using them. */
  private async giveBack(held: HeldBatch): Promise<void> {
    const { host } = held
    held.slots = held.open
    this.applyGrants(host)
    while (host.active > this.granted(host) && !this.pool.isClosed) await sleep(2)
  }

  private cutShort(held: HeldBatch): void {
    const count = held.cutShort()
    if (count > 0) this.pool.expect(held.host.origin, -count)
  }

  /** One link at a time, so that all the others can still be handed back. */
  private refill(origin: string): WorkerTask[] {
    let chosen: HeldBatch | undefined
    for (const other of this.heldAt(origin))
      if (other.unstarted > 0 && (!chosen || other.open - other.slots < chosen.open - chosen.slots)) chosen = other
    return chosen ? [chosen.start()] : []
  }

  private openSink(task: WorkerTask, response: Response): Sink {
    const { settings, store } = this.options
    if (task.isRobots) return (task.page = robotsSink())
    task.held.accepted++
    if (task.isPage) return (task.page = pageSink(response))
    return (task.file = new FileSink({ url: task.link, referer: task.referer }, response, settings, store))
  }

  /** The coordinator hears of it at once, and gets the batch's other links back: it may want to ask in another way. */
  private onPassingFailure(held: HeldBatch): void {
    const { origin, askedUntil } = held.host
    const milliseconds = askedUntil - performance.now()
    if (milliseconds > 0) this.options.onRest({ origin, milliseconds })
    held.passingFailures++
    for (const other of this.heldAt(origin)) {
      this.cutShort(other)
      this.wakers.get(other)?.()
    }
  }

  private onResult(task: WorkerTask, result: TaskResult): void {
    const { held } = task
    held.end(task, result)
    if (result.problem && mayPass(result.problem)) this.onPassingFailure(held)
    if (result.status === 'saved' && !task.isPage) this.tally.files++
    if (held.isDone || (task.isPage && held.hasAllPages)) this.wakers.get(held)?.()
  }
}
