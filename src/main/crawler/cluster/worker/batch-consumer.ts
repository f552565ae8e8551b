import { type Job, UnrecoverableError, Worker } from 'bullmq'
import type { Broker } from '../broker.ts'
import { ignore } from '../connection.ts'
import { batchSchema, type Message, type Report, reportSchema } from '../protocol.ts'
import { BatchFetcher, type BatchFetcherOptions } from './batch-fetcher.ts'

/** A killed worker's leases end within seven seconds, and BullMQ gives its jobs to others within two more. */
const leases = { lockDuration: 7000, lockRenewTime: 2000, stalledInterval: 1000, maxStalledCount: 20 }
const heartbeatMilliseconds = 1000

export interface BatchConsumerOptions extends Omit<BatchFetcherOptions, 'onRest'> {
  broker: Broker
  crawl: string
  onTally(tally: BatchFetcher['tally']): void
  /** It may no longer have the right to its batches, and must be closed. */
  onBroken(): void
}

/** A worker's part in one crawl: it takes that crawl's batches from BullMQ, and says how it is doing. */
export class BatchConsumer {
  readonly fetcher: BatchFetcher
  private readonly options: BatchConsumerOptions
  private readonly jobs: Worker
  private readonly held = new Set<string | undefined>()
  private told = { at: -Infinity, connections: 0 }
  private isPaused = false

  constructor(options: BatchConsumerOptions) {
    const { broker, crawl, worker } = options
    this.options = options
    this.fetcher = new BatchFetcher({ ...options, onRest: (rest) => broker.shareRest(crawl, rest) })
    const behaviour = { ...leases, autorun: false, runRetryDelay: 250, skipVersionCheck: true, name: worker.id }
    this.jobs = new Worker(crawl, (job) => this.process(job), { ...broker.options, ...behaviour }).on('error', ignore)
    this.jobs.on('lockRenewalFailed', (ids) => ids.some((id) => this.held.has(id)) && options.onBroken())
    this.begin().catch(() => this.fetcher.pool.isClosed || options.onBroken())
  }

  /** To be called often. */
  tick(): void {
    const { pool, tally } = this.fetcher
    if (pool.isClosed) return this.options.onBroken()
    this.fetcher.tick()
    const hasChanged = tally.bytes + tally.requests + tally.files > 0 || pool.active !== this.told.connections
    if (hasChanged || performance.now() > this.told.at + heartbeatMilliseconds) this.tell()
  }

  setPaused(isPaused: boolean): void {
    if (isPaused === this.isPaused) return
    this.isPaused = isPaused
    if (isPaused) this.fetcher.pool.pause()
    else this.fetcher.pool.resume()
  }

  /** Stops at once, and resolves when its batches have been handed back. `force` leaves them to their leases. */
  async close(force = false): Promise<void> {
    const { broker, crawl, store } = this.options
    broker.stopListening('rest', crawl)
    broker.stopListening('quotas', crawl)
    this.options.onTally(this.fetcher.tally)
    const closing = this.jobs.close(force)
    this.fetcher.close()
    await Promise.all([closing, store?.close()])
  }

  private async begin(): Promise<void> {
    const { broker, crawl, worker } = this.options
    await Promise.all([
      broker.listen('rest', crawl, (rest) => this.fetcher.rest(rest)),
      broker.listen('quotas', crawl, (quotas) => this.setQuota(quotas[worker.id] ?? 1)),
    ])
    for (const rest of await broker.rests(crawl)) this.fetcher.rest(rest)
    if (this.fetcher.pool.isClosed) return
    const running = this.jobs.run()
    this.tell()
    await running
  }

  private setQuota(quota: number): void {
    const { jobs } = this
    const wasFull = quota > jobs.concurrency && this.held.size >= jobs.concurrency
    jobs.concurrency = quota
    if (!wasFull) return
    // Otherwise BullMQ would see the new room only when a job ends.
    jobs.pause(true).catch(ignore)
    jobs.resume().catch(ignore)
  }

  private async process(job: Job): Promise<Report> {
    const batch = batchSchema.safeParse(job.data).data
    if (!batch) throw new UnrecoverableError('The batch is not valid.')
    // Its last worker is gone. What that one finished stands, and the coordinator hands the rest out again.
    const earlier = reportSchema.safeParse(job.progress).data
    const delaySeconds = batch.rules?.crawlDelaySeconds ?? 0
    if (earlier) return { ...earlier, restMilliseconds: delaySeconds * 1000 }

    this.held.add(job.id)
    const onProgress = (report: Report): void => void job.updateProgress(report).catch(ignore)
    const report = await this.fetcher.run(batch, job.attemptsStarted > 1, onProgress)
    this.held.delete(job.id)
    if (this.held.size === 0 && !this.fetcher.pool.isClosed) this.tell()
    return report
  }

  private tell(): void {
    const { broker, crawl, worker, onTally } = this.options
    const { pool, tally } = this.fetcher
    const state: Message<'status'>['state'] = this.held.size > 0 && !this.isPaused ? 'working' : 'idle'
    const { bytes, requests } = tally
    broker.tell('status', crawl, { id: worker.id, name: worker.name, state, connections: pool.active, bytes, requests })
    this.told = { at: performance.now(), connections: pool.active }
    onTally(tally)
    tally.files = tally.bytes = tally.requests = 0
  }
}
