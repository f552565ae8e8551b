import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises'
import type { ListBatch } from '#main/download/lists/read-list.ts'
import type { Sink } from '#main/download/message.ts'
import { Meter } from '#main/download/meter.ts'
import { WorkerPool } from '#main/download/pool/pool.ts'
import type { Outcome, Response } from '#main/download/pool/task.ts'
import type { NetworkSettings } from '#main/download/settings.ts'
import type { CrawlProgress } from '#shared/crawler/crawl.ts'
import type { BadLine, ListColumn } from '#shared/crawler/list.ts'
import type { CrawlSettings } from '#shared/crawler/settings.ts'
import { type Problem, ProblemError } from '#shared/problem.ts'
import { FileSink } from '../storage/file-sink.ts'
import type { FileStore } from '../storage/file-store.ts'
import type { CrawlRecord } from '../storage/record.ts'
import { requireRecordIn } from '../storage/record-format.ts'
import type { Analysers } from './analysers.ts'
import { Brake } from './brake.ts'
import { type Carrier, type CarrierOptions, type CrawlTask, queueCapacity } from './carrier.ts'
import { EarlierFailures } from './earlier-failures.ts'
import { Frontier } from './frontier.ts'
import { HostTable } from './host-table.ts'
import { isRead, markRead } from './last-run.ts'
import { recallFilesOf, recallLostFiles, type Start } from './resume.ts'
import type { Sources } from './sources.ts'

export interface CrawlPlan {
  settings: CrawlSettings
  network: NetworkSettings
  sources: Sources
  /** What `takeUp` gave. */
  start: Start
  record: CrawlRecord
  /** Absent where files are discarded. */
  store?: FileStore
  /** What fetches, if not a pool on this thread. */
  makeCarrier?: (options: CarrierOptions) => Carrier
}

const tickMilliseconds = 100
/** The record is written at every other tick, which bounds the work that a crash repeats. */
const ticksPerFlush = 2
const largeBytes = 500_000
const maxBadLines = 100
const rowsAtOnce = 1000
const plentyQueued = 100_000

/** Moves links between the list, the analysers, the pool and the record, and knows when all is finished. */
export class Crawl {
  readonly brake: Brake
  private readonly plan: CrawlPlan
  private readonly carrier: Carrier
  private readonly frontier: Frontier
  private readonly meter = new Meter()
  private readonly hostTable = new HostTable()
  private readonly badLines: BadLine[] = []
  private readonly ended = Promise.withResolvers<void>()
  private analysers: Analysers | undefined
  private earlierFailures: EarlierFailures | undefined
  /** Files under way that are large enough to decide the time left. */
  private readonly large = new Map<CrawlTask, FileSink>()
  private readonly workersWithoutFolder = new Set<string>()
  private readonly savedBefore: number
  private unread: Problem | undefined
  private missing = 0
  private column: ListColumn | undefined
  private badLineCount = 0
  private requests = 0
  private turnStart = 0
  private listFraction = 0
  private isRestored = false
  private isReading = true
  private isOver = false

  constructor(plan: CrawlPlan) {
    const { settings, network, record, sources, start, makeCarrier = (options) => new WorkerPool(options) } = plan
    const { workers, perHost, scheduler, retries } = settings
    this.plan = plan
    this.savedBefore = record.totals.saved
    this.unread = isRead(record) ? undefined : (sources.obstacle() ?? { code: 'list-unread' })
    this.carrier = makeCarrier({
      workers,
      perHost,
      scheduler,
      retries,
      network,
      refill: (origin, jump) => this.frontier.refill(origin, jump),
      mayFollow: ({ link }, url) => this.analysers?.mayFollow(link, url) ?? true,
      openSink: (task, response) => this.openSink(task, response),
      onStart: () => this.requests++,
      onBytes: (_, count) => this.meter.add(count),
      onOutcome: (task, outcome) => this.onOutcome(task, outcome),
      onDiskFull: () => this.brake.onDiskFull(),
      onFolderGone: (worker) => this.workersWithoutFolder.add(worker),
    })
    this.frontier = new Frontier(record, this.carrier, start.logins)
    this.brake = new Brake(this.carrier, settings.out)
  }

  /** Runs until every link has its outcome, or until `stop`. The record is then up to date. */
  async run(onTick: () => void): Promise<void> {
    const { record, settings } = this.plan
    let ticks = 0
    const ticker = setInterval(() => {
      try {
        this.requireFolder()
        this.meter.sample()
        this.brake.check()
        if (++ticks % ticksPerFlush === 0) this.flush()
        if (this.brake.fullSeconds >= (settings.diskWaitSeconds ?? Infinity)) this.stop()
        onTick()
      } catch (error) {
        this.ended.reject(error)
      }
    }, tickMilliseconds)
    try {
      await Promise.race([this.work(), this.ended.promise])
    } finally {
      this.isOver = true
      clearInterval(ticker)
      this.carrier.close()
      this.frontier.close()
      this.meter.sample()
      this.missing += recallFilesOf(record, this.workersWithoutFolder)
      if (!record.flush()) this.brake.onDiskFull()
    }
  }

  stop(): void {
    this.isOver = true
    this.ended.resolve()
  }

  snapshot(): Omit<CrawlProgress, 'folder' | 'discarded' | 'emulated'> {
    const { meter, analysers, carrier, isOver } = this
    const { record, settings } = this.plan
    const { saved, failed, skipped, pending } = record.totals
    const { seconds } = meter
    const bytesToCome = this.large.values().reduce((sum, sink) => sum + sink.bytesToCome, 0)
    const finished = saved + failed + skipped
    const expected = (finished + pending) / (this.isReading ? this.listFraction || 1 : 1)
    const active = isOver ? 0 : carrier.active
    const analysing = isOver ? 0 : (analysers?.active ?? 0)
    const pagesWaiting = analysers?.waiting ?? 0
    const { reason } = this.brake
    const hosts = this.hostTable.read(carrier.hosts, isOver)
    return {
      ...record.totals,
      unread: this.unread,
      missing: this.missing,
      savedBefore: this.savedBefore,
      column: this.column,
      seconds,
      receivedBytes: meter.bytes,
      requests: this.requests,
      bitsPerSecond: isOver ? (meter.bytes * 8) / seconds : meter.bitsPerSecond,
      bandwidth: meter.series,
      discovering: !isOver && (this.isReading || analysing + pagesWaiting > 0),
      fraction: expected > 0 ? finished / expected : Number(isOver),
      secondsLeft: isOver || reason || hosts.retrying ? undefined : meter.secondsFor(expected - finished, bytesToCome),
      analysers: { active: analysing, limit: settings.analysers, pagesDone: analysers?.done ?? 0, pagesWaiting },
      queue: {
        length: Math.max(0, this.frontier.unfinished - Math.max(0, active - analysing)),
        capacity: queueCapacity,
      },
      workers: { active, limit: carrier.workers },
      ...hosts,
      causes: record.causes,
      failedUnlisted: this.isReading ? undefined : this.earlierFailures?.count,
      badLines: [...this.badLines],
      badLineCount: this.badLineCount,
      pageLimitReached: analysers?.isLimitReached ?? false,
      paused: isOver && reason?.code !== 'disk-full' ? undefined : reason,
    }
  }

  private async work(): Promise<void> {
    const { record, store, sources, start } = this.plan
    const { sites, list } = sources
    const { lastId, site } = start
    if (list && sites.length === 0 && record.note('hasOtherSources')) this.earlierFailures = new EarlierFailures()
    if (sites.length > 0 || record.note('hasPages')) {
      const { Analysers } = await import('./analysers.ts')
      if (this.isOver) return
      this.analysers = new Analysers(site, record, this.frontier, this.carrier)
      record.setNote('hasPages', true)
    }
    for (let id = 0; id < lastId; id += rowsAtOnce) {
      if (!(await this.mayGoOn())) return
      this.restore(id, Math.min(lastId, id + rowsAtOnce))
    }
    this.isRestored = true
    for (const url of sites) this.analysers?.add(url, 'start')
    this.analysers?.feed()
    for await (const batch of list?.() ?? []) {
      if (!(await this.mayGoOn())) return
      this.take(batch)
    }
    if (this.isOver) return
    this.isReading = false
    this.unread &&= sources.obstacle()
    if (!this.unread) markRead(record)
    await this.carrier.drain()
    if (this.isOver || !store) return
    this.requireFolder()
    this.flush()
    this.missing = await recallLostFiles(record, store.folder, () => !this.isOver)
  }

  private requireFolder(): void {
    if (this.plan.store) requireRecordIn(this.plan.store.folder)
  }

  /** Lets downloads have their turn, and waits out a pause. */
  private async mayGoOn(): Promise<boolean> {
    // With plenty queued, downloads get at least half of the thread.
    const isAhead = this.frontier.unfinished > plentyQueued
    await (isAhead ? sleep(Math.min(50, performance.now() - this.turnStart)) : nextTurn())
    if (this.brake.reason) await Promise.race([this.brake.released(), this.ended.promise])
    this.turnStart = performance.now()
    return !this.isOver
  }

  private restore(afterId: number, lastId: number): void {
    for (const link of this.plan.record.between(afterId, lastId)) {
      this.earlierFailures?.onRestored(link)
      if (link.kind === 'file') this.frontier.restore(link)
      else this.analysers?.restore(link)
    }
  }

  private take({ links, badLines, fraction, column }: ListBatch): void {
    for (const url of links) this.frontier.add(url)
    this.earlierFailures?.onListed(links)
    this.frontier.logins.noteIn(this.plan.record)
    this.column = column
    this.badLines.push(...badLines.slice(0, maxBadLines - this.badLines.length))
    this.badLineCount += badLines.length
    this.listFraction = fraction
  }

  private flush(): void {
    if (!this.plan.record.flush()) this.brake.onDiskFull()
  }

  private openSink(task: CrawlTask, response: Response): Sink {
    if (task.isPage && this.analysers) return this.analysers.openSink(task, response)
    const sink = new FileSink(task, response, this.plan.start.filters, this.plan.store)
    if (sink.bytesToCome > largeBytes) this.large.set(task, sink)
    task.stored = sink
    return sink
  }

  private onOutcome(task: CrawlTask, outcome: Outcome): void {
    const { status, problem, finalUrl } = outcome
    // That is no fault of the link, which stays pending.
    if (problem?.code === 'folder-gone') return this.ended.reject(ProblemError.from(problem))
    if (task.isPage) this.analysers?.onOutcome(task, outcome)
    else {
      const { file, bytes, isImage, worker } = (status === 'saved' && task.stored) || {}
      this.plan.record.update(task.link, { status, problem, finalUrl, file, bytes, isImage, worker })
      this.frontier.onFinished(task.link)
      this.large.delete(task)
      this.meter.done++
      if (file) this.brake.onSaved()
    }
    if (this.isRestored) this.analysers?.feed()
  }
}
