import { deflateRawSync } from 'node:zlib'
import type { FileSink } from '#main/crawler/storage/file-sink.ts'
import { isRefusal } from '#main/download/causes.ts'
import type { MemorySink } from '#main/download/pool/memory-sink.ts'
import type { PoolHost } from '#main/download/pool/pool-host.ts'
import { retryAfterSeconds } from '#main/download/pool/retry/retry-after.ts'
import type { Task, TaskResult } from '#main/download/pool/task.ts'
import { type Batch, detailsOf, type Ending, type Report } from '../protocol.ts'

/** After this a batch starts no more links, and hands the rest back, so that a slow worker holds up nothing. */
const sliceMilliseconds = 1000
const reportMilliseconds = 500
/** Last downloads that end within this are not worth a report of their own. */
const tailMilliseconds = 100
/** A batch that goes this fast reports only at the end of its slice, since each report repeats the last. */
const manyEndings = 50
/** Pages travel in reports, which must stay modest. */
const maxPageBytes = 8_000_000

export interface WorkerTask extends Task {
  held: HeldBatch
  index: number
  /** The link that names the file. */
  link: string
  file: FileSink | undefined
  page: MemorySink | undefined
}

function endingOf({ index, url, file, page }: WorkerTask, { problem, finalUrl, head }: TaskResult): Ending {
  const ending: Ending = { index, bytes: 0, problem, finalUrl: finalUrl === url ? undefined : finalUrl }
  if (head && !head.isPublic && (problem || page)) ending.isPrivate = true
  if (head && isRefusal(head.status)) ending.waitSeconds = Math.min(retryAfterSeconds(head) ?? 0, 1e12)
  if (problem) return ending
  if (page) {
    const { body } = page
    const { 'content-type': contentType, 'x-robots-tag': robotsTag } = head?.headers ?? {}
    ending.bytes = body.length
    ending.page = { body: deflateRawSync(body, { level: 1 }).toString('base64'), contentType, robotsTag }
  } else if (file) {
    ending.bytes = file.bytes
    ending.extension = file.file?.slice(file.file.lastIndexOf('.') + 1)
    ending.isImage = file.isImage
  }
  return ending
}

/** A batch in a worker's hands. Its links are started in order. */
export class HeldBatch {
  readonly host: PoolHost<WorkerTask>
  /** The host's connections that it may still use. */
  slots: number
  accepted = 0
  passingFailures = 0
  private readonly batch: Batch
  private readonly isPublicOnly: boolean
  private readonly endings: Ending[] = []
  private readonly takenAt = performance.now()
  private started = 0
  private startedAt = 0
  private pagesLeft: number
  private pageBytes = 0
  private kept: number
  private told: { at: number; news: string; hold: string }

  constructor(batch: Batch, host: PoolHost<WorkerTask>, isPublicOnly: boolean) {
    this.batch = batch
    this.host = host
    this.isPublicOnly = isPublicOnly
    this.slots = batch.slots
    this.kept = batch.items.length
    this.pagesLeft = batch.items.filter((item) => typeof item !== 'string' && item.isPage).length
    this.told = { at: this.takenAt, news: this.news, hold: this.hold }
  }

  get unstarted(): number {
    return this.kept - this.started
  }

  /** Links started and not ended. */
  get open(): number {
    return this.started - this.endings.length
  }

  get isDone(): boolean {
    return this.endings.length === this.kept
  }

  get isOverdue(): boolean {
    return performance.now() > this.takenAt + sliceMilliseconds || this.pageBytes > maxPageBytes
  }

  /** Its last downloads take a while, and leave connections unused. */
  get hasSpareSlots(): boolean {
    const isLingering = this.open < this.slots && performance.now() > this.startedAt + tailMilliseconds
    return this.isDone || (this.unstarted === 0 && isLingering)
  }

  /** The coordinator can then look for links while the files arrive. */
  get hasAllPages(): boolean {
    return this.pagesLeft === 0
  }

  /** What the coordinator waits for is told at once, and the rest twice a second. */
  get hasNews(): boolean {
    const { at, news, hold } = this.told
    const isAboutToEnd = this.endings.length > manyEndings && performance.now() < this.startedAt + tailMilliseconds
    return hold !== this.hold || (news !== this.news && !isAboutToEnd && performance.now() > at + reportMilliseconds)
  }

  start(): WorkerTask {
    const index = this.started++
    this.startedAt = performance.now()
    const { path, link, referer, authorization, publicOnly, isPage, isRobots } = detailsOf(this.batch.items[index])
    const url = this.batch.origin + path
    return {
      url,
      referer,
      authorization,
      publicOnly: publicOnly || this.isPublicOnly,
      isPage,
      isRobots,
      held: this,
      index,
      link: link ?? url,
      file: undefined,
      page: undefined,
    }
  }

  end(task: WorkerTask, result: TaskResult): void {
    const ending = endingOf(task, result)
    this.endings.push(ending)
    if (!task.isPage) return
    this.pagesLeft--
    this.pageBytes += ending.page?.body.length ?? 0
  }

  /** Gives up the links not yet started, and says how many they were. */
  cutShort(): number {
    const { unstarted } = this
    this.kept = this.started
    return unstarted
  }

  report(worker: Report['worker']): Report {
    const { host, kept, slots, accepted } = this
    const at = performance.now()
    this.told = { at, news: this.news, hold: this.hold }
    const restMilliseconds = Math.max(0, host.notBefore - at)
    return { worker, endings: [...this.endings], kept, slots, accepted, restMilliseconds }
  }

  private get news(): string {
    return `${this.endings.length} ${this.accepted} ${this.kept}`
  }

  private get hold(): string {
    return `${this.slots} ${this.passingFailures} ${this.hasAllPages}`
  }
}
