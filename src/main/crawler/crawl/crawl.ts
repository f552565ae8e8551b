import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises'
import type { Sink } from '#main/download/message.ts'
import { Meter } from '#main/download/meter.ts'
import { WorkerPool } from '#main/download/pool/pool.ts'
import type { Response, TaskResult } from '#main/download/pool/task.ts'
import type { NetworkSettings } from '#main/download/settings.ts'
import type { CrawlProgress } from '#shared/crawler/crawl.ts'
import { ProblemError } from '#shared/problem.ts'
import { FileSink } from '../storage/file-sink.ts'
import type { FileStore } from '../storage/file-store.ts'
import type { CrawlRecord } from '../storage/record.ts'
import { requireRecordIn } from '../storage/record-format.ts'
import type { Analysers } from './analysers.ts'
import { type CrawlPool, type CrawlPoolOptions, type CrawlTask, queueCapacity } from './crawl-pool.ts'
import { Frontier } from './frontier.ts'
import { HostTable } from './host-table.ts'
import { Intake } from './intake.ts'
import { PauseControl } from './pause-control.ts'
import { recallFilesOf, recallLostFiles, type Start } from './resume.ts'
import type { Sources } from './sources.ts'

export interface CrawlPlan extends Start {
  network: NetworkSettings
  sources: Sources
  record: CrawlRecord
  /** Absent where files are discarded. */
  store?: FileStore
  /** What fetches, if not a pool on this thread. */
  makePool?: (options: CrawlPoolOptions) => CrawlPool
}

const tickMilliseconds = 100
/** The record is written at every other tick, which bounds the work that a crash repeats. */
const ticksPerFlush = 2
const largeBytes = 500_000
const rowsAtOnce = 1000
const plentyQueued = 100_000

/** Moves links between the list, the analysers, the pool and the record, and knows when all is finished. */
export class Crawl {
  readonly pauseControl: PauseControl
  private readonly plan: CrawlPlan
  private readonly pool: CrawlPool
  private readonly frontier: Frontier
  private readonly intake: Intake
  private readonly meter = new Meter()
  private readonly hostTable = new HostTable()
  private readonly ended = Promise.withResolvers<void>()
  private analysers: Analysers | undefined
  /** Files under way that are large enough to decide the time left. */
  private readonly large = new Map<CrawlTask, FileSink>()
  private readonly workersWithoutFolder = new Set<string>()
  private readonly savedBefore: number
  private missing = 0
  private requests = 0
  private turnStart = 0
  private isRestored = false
  private isOver = false

  constructor(plan: CrawlPlan) {
    const { settings, network, record, sources, logins, makePool = (options) => new WorkerPool(options) } = plan
    this.plan = plan
    this.savedBefore = record.totals.saved
    this.pool = makePool({
      ...settings,
      network,
      refill: (origin, jump) => this.frontier.refill(origin, jump),
      mayFollow: ({ link }, url) => this.analysers?.mayFollow(link, url) ?? true,
      openSink: (task, response) => this.openSink(task, response),
      onStart: () => this.requests++,
      onBytes: (_, count) => this.meter.add(count),
      onResult: (task, result) => this.onResult(task, result),
      onDiskFull: () => this.pauseControl.onDiskFull(),
      onFolderGone: (worker) => this.workersWithoutFolder.add(worker),
    })
    this.frontier = new Frontier(record, this.pool, logins)
    this.intake = new Intake(record, sources, this.frontier)
    this.pauseControl = new PauseControl(this.pool, settings.out)
  }

  /** Runs until every link has its result, or until `stop`. The record is then up to date. */
  async run(onTick: () => void): Promise<void> {
    const { record, settings } = this.plan
    let ticks = 0
    const ticker = setInterval(() => {
      try {
        this.requireFolder()
        this.meter.sample()
        this.pauseControl.check()
        if (++ticks % ticksPerFlush === 0) this.flush()
        if (this.pauseControl.fullSeconds >= (settings.diskWaitSeconds ?? Infinity)) this.stop()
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
      this.pool.close()
      this.frontier.close()
      this.meter.sample()
      this.missing += recallFilesOf(record, this.workersWithoutFolder)
      this.flush()
    }
  }

  stop(): void {
    this.isOver = true
    this.ended.resolve()
  }

  snapshot(): Omit<CrawlProgress, 'folder' | 'discarded' | 'emulated'> {
    const { meter, analysers, pool, intake, isOver } = this
    const { record, settings } = this.plan
    const { saved, failed, skipped, pending } = record.totals
    const { seconds } = meter
    const bytesToCome = this.large.values().reduce((sum, sink) => sum + sink.bytesToCome, 0)
    const finished = saved + failed + skipped
    const expected = (finished + pending) / (intake.isReading ? intake.fraction || 1 : 1)
    const active = isOver ? 0 : pool.active
    const analysing = isOver ? 0 : (analysers?.active ?? 0)
    const pagesWaiting = analysers?.waiting ?? 0
    const { reason } = this.pauseControl
    const { unread, column, ...listed } = intake.progress
    const hosts = this.hostTable.read(pool.hosts, isOver)
    return {
      ...record.totals,
      unread,
      missing: this.missing,
      savedBefore: this.savedBefore,
      column,
      seconds,
      receivedBytes: meter.bytes,
      requests: this.requests,
      bitsPerSecond: isOver ? (meter.bytes * 8) / seconds : meter.bitsPerSecond,
      bandwidth: meter.series,
      discovering: !isOver && (intake.isReading || analysing + pagesWaiting > 0),
      fraction: expected > 0 ? finished / expected : Number(isOver),
      secondsLeft: isOver || reason || hosts.retrying ? undefined : meter.secondsFor(expected - finished, bytesToCome),
      analysers: { active: analysing, limit: settings.analysers, pagesDone: analysers?.done ?? 0, pagesWaiting },
      queue: {
        length: Math.max(0, this.frontier.unfinished - Math.max(0, active - analysing)),
        capacity: queueCapacity,
      },
      workers: { active, limit: pool.workers },
      ...hosts,
      causes: record.causes,
      ...listed,
      pageLimitReached: analysers?.isLimitReached ?? false,
      paused: isOver && reason?.code !== 'disk-full' ? undefined : reason,
    }
  }

  private async work(): Promise<void> {
    const { record, store, sources, lastId, settings } = this.plan
    const { sites, list } = sources
    if (sites.length > 0 || record.note('hasPages')) {
      const { Analysers } = await import('./analysers.ts')
      if (this.isOver) return
      this.analysers = new Analysers(settings, record, this.frontier, this.pool)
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
      this.intake.take(batch)
    }
    if (this.isOver) return
    this.intake.end()
    await this.pool.drain()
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
    if (this.pauseControl.reason) await Promise.race([this.pauseControl.released(), this.ended.promise])
    this.turnStart = performance.now()
    return !this.isOver
  }

  private restore(afterId: number, lastId: number): void {
    for (const link of this.plan.record.between(afterId, lastId)) {
      if (link.kind === 'file') this.intake.restore(link)
      else this.analysers?.restore(link)
    }
  }

  private flush(): void {
    if (!this.plan.record.flush()) this.pauseControl.onDiskFull()
  }

  private openSink(task: CrawlTask, response: Response): Sink {
    if (task.isPage && this.analysers) return this.analysers.openSink(task, response)
    const sink = new FileSink(task, response, this.plan.settings, this.plan.store)
    if (sink.bytesToCome > largeBytes) this.large.set(task, sink)
    task.stored = sink
    return sink
  }

  private onResult(task: CrawlTask, result: TaskResult): void {
    const { status, problem, finalUrl } = result
    // That is no fault of the link, which stays pending.
    if (problem?.code === 'folder-gone') return this.ended.reject(ProblemError.from(problem))
    if (task.isPage) this.analysers?.onResult(task, result)
    else {
      const { file, bytes, isImage, worker } = (status === 'saved' && task.stored) || {}
      this.plan.record.update(task.link, { status, problem, finalUrl, file, bytes, isImage, worker })
      this.frontier.onFinished(task.link)
      this.large.delete(task)
      this.meter.done++
      if (file) this.pauseControl.onSaved()
    }
    // A task that has waited is in V8's old space, from where it would keep these alive long after its end.
    task.stored = task.page = undefined
    if (this.isRestored) this.analysers?.feed()
  }
}
