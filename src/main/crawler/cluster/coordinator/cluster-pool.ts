import { setImmediate as nextTurn } from 'node:timers/promises'
import type { CrawlPool, CrawlPoolOptions } from '#main/crawler/crawl/crawl-pool.ts'
import type { ClusterProgress } from '#shared/crawler/crawl.ts'
import { fetchSettingsSchema } from '#shared/crawler/settings.ts'
import { type Problem, ProblemError } from '#shared/problem.ts'
import type { Broker } from '../broker.ts'
import { explainQueueError } from '../connection.ts'
import { type Message, protocolVersion, type Report } from '../protocol.ts'
import type { BatchQueue } from './batch-queue.ts'
import type { ClusterHost } from './cluster-host.ts'
import { ClusterQueues, type CrawlRequest } from './cluster-queues.ts'
import { Dispatcher } from './dispatcher.ts'
import { WorkerTable } from './worker-table.ts'

const tickMilliseconds = 50
const sweepMilliseconds = 1000
/** Workers take a moment to answer, and a server to reconnect. */
const graceMilliseconds = 1500
const silenceMilliseconds = 5000

export interface ClusterPlan {
  broker: Broker
  crawl: string
  queue: BatchQueue
  leftovers: Awaited<ReturnType<BatchQueue['leftovers']>>
  isDiscarded: boolean
  waitSeconds: number | undefined
}

/** Has a crawl's links fetched by whichever workers are there. */
export class ClusterPool extends ClusterQueues implements CrawlPool {
  private readonly plan: ClusterPlan
  private readonly workerTable = new WorkerTable()
  private readonly dispatcher: Dispatcher
  private readonly ticker: NodeJS.Timeout
  private toldQuotas = ''
  private sweep = { startedAt: performance.now(), isDone: true }
  private stuckSince: number | undefined
  private isDue = false

  constructor(plan: ClusterPlan, options: CrawlPoolOptions) {
    super(options)
    const { broker, crawl, queue, leftovers } = plan
    this.plan = plan
    this.dispatcher = new Dispatcher(this, options.workers)
    for (const { batch, news } of leftovers.splice(0)) this.dispatcher.inherit(batch, news)
    queue.listen((news) => this.guarded(() => this.dispatcher.hear(news)))
    this.watch(broker.listen('status', crawl, (status) => this.onStatus(status)).then(() => this.announce()))
    this.ticker = setInterval(() => this.guarded(() => this.tick()), tickMilliseconds)
  }

  get active(): number {
    return this.workerTable.connections
  }

  get workers(): number {
    return this.options.workers * Math.max(1, this.workerTable.available.length)
  }

  get progress(): ClusterProgress {
    const isLate = this.stuckSince !== undefined && this.stuckSince < performance.now() - graceMilliseconds
    const waiting = isLate && !this.isClosed ? this.obstacle() : undefined
    const { sharesFolder } = this.workerTable
    return { queue: this.plan.broker.label, workers: this.workerTable.rows(this.isClosed), sharesFolder, waiting }
  }

  override enqueue(request: CrawlRequest, isUrgent: boolean): void {
    if (this.dispatcher.claim(request)) this.pump()
    else super.enqueue(request, isUrgent)
  }

  override review(host: ClusterHost): void {
    super.review(host)
    this.pump()
  }

  pause(): void {
    this.setPaused(true)
  }

  resume(): void {
    this.setPaused(false)
  }

  override async drain(): Promise<void> {
    await super.drain()
    // The workers' last statuses come by another connection, which is read between these two turns.
    await nextTurn()
    await nextTurn()
  }

  override close(): void {
    super.close()
    clearInterval(this.ticker)
    this.workerTable.sample(true)
  }

  protected pump(): void {
    if (this.isDue) return
    this.isDue = true
    setImmediate(() => {
      this.guarded(() => this.dispatch())
      this.isDue = false
    })
  }

  protected onSaved(worker: Report['worker']): void {
    this.workerTable.countFile(worker)
  }

  private setPaused(isPaused: boolean): void {
    if (this.isPaused === isPaused) return
    this.isPaused = isPaused
    this.announce()
  }

  private announce(): void {
    if (this.isClosed) return
    this.watch(this.post())
    this.plan.broker.tell('notices', '', null)
  }

  private post(): Promise<void> {
    const { broker, crawl, isDiscarded } = this.plan
    // Parsing leaves out all that is this machine's own, such as folders and logins.
    const settings = fetchSettingsSchema.parse(this.options)
    const { isPaused } = this
    return broker.post(crawl, { version: protocolVersion, settings, isDiscarded, isPaused, date: Date.now() })
  }

  private onStatus(status: Message<'status'>): void {
    this.workerTable.hear(status)
    if (status.state === 'folder-gone') this.options.onFolderGone(status.name)
    this.options.onBytes(undefined, status.bytes)
    for (let request = 0; request < status.requests; request++) this.options.onStart()
    this.pump()
  }

  private obstacle(): Problem | undefined {
    const { label: queue, joinAddress: address, redis } = this.plan.broker
    const isSilent = !this.sweep.isDone && this.sweep.startedAt < performance.now() - silenceMilliseconds
    if (redis.status !== 'ready' || isSilent) return { code: 'queue-lost', values: { queue } }
    return this.workerTable.available.length === 0
      ? { code: 'queue-no-workers', values: { queue, address } }
      : undefined
  }

  private tick(): void {
    const now = performance.now()
    const { queue, waitSeconds = Infinity } = this.plan
    this.workerTable.sample()
    const obstacle = this.isPaused ? undefined : this.obstacle()
    this.stuckSince = obstacle && (this.stuckSince ?? now)
    const timeLimit = Math.max(waitSeconds * 1000, graceMilliseconds)
    if (obstacle && now > (this.stuckSince ?? now) + timeLimit) throw ProblemError.from(obstacle)

    if (!this.sweep.isDone || now < this.sweep.startedAt + sweepMilliseconds) return
    this.sweep = { startedAt: now, isDone: false }
    this.toldQuotas = ''
    // A crawl paused by a full disk may not have written its record.
    this.watch(Promise.all([this.post(), queue.sweep(!this.isPaused)]).then(() => (this.sweep.isDone = true)))
  }

  private dispatch(): void {
    const { broker, crawl, queue } = this.plan
    const workers = this.isPaused ? 0 : Math.max(1, this.workerTable.available.length)
    const batches = this.dispatcher.pack(workers, () => queue.nextId())
    const quotas = this.workerTable.quotas(this.dispatcher.batches)
    if (this.toldQuotas !== (this.toldQuotas = JSON.stringify(quotas))) broker.tell('quotas', crawl, quotas)
    if (batches.length > 0) this.watch(queue.add(batches))
  }

  private watch(command: Promise<unknown>): void {
    command.catch((error: unknown) => {
      if (!this.isClosed) this.fail(explainQueueError(error, this.plan.broker.label))
    })
  }
}
