import { accessSync, constants, existsSync, mkdirSync, statfsSync } from 'node:fs'
import { hostname } from 'node:os'
import { resolve } from 'node:path'
import type { NetworkSettings } from '#main/download/settings.ts'
import type { FetchSettings } from '#shared/crawler/settings.ts'
import type { Problem } from '#shared/problem.ts'
import type { Board } from '../board.ts'
import { explainQueueError, ignore, within } from '../connection.ts'
import { newIdentifier, readMark } from '../crawl-mark.ts'
import { type Notice, noticeSchema } from '../protocol.ts'
import { openStore, removeOrphanDrafts } from './drafts.ts'
import { reachOf } from './reach.ts'
import type { WorkerProgress, WorkerSettings } from './settings.ts'
import { Shift } from './shift.ts'

const tickMilliseconds = 50
const readMilliseconds = 1000
/** Well within a lease, so that a worker that is cut off has stopped before another takes its batches. */
const silenceMilliseconds = 3500
/** A crawl whose coordinator has been away this long is removed from the server. Its record can still resume it. */
const abandonedMilliseconds = 7 * 86_400_000
const maxCrawls = 64
const roomToGoOnBytes = 1_000_000

const termsOf = ({ settings, isDiscarded }: Notice): string => JSON.stringify([settings, isDiscarded])

/** A worker: it takes part in every crawl on the board, until it leaves. */
export class Member {
  private readonly board: Board
  private readonly settings: WorkerSettings
  private readonly networkOf: (settings: FetchSettings) => NetworkSettings
  private readonly id = newIdentifier()
  private readonly name: string
  private readonly folder: string
  private readonly shifts = new Map<string, { shift: Shift; terms: string; isDiscarded: boolean }>()
  private readonly closing = new Map<Shift, Promise<unknown>>()
  /** The crawls whose files went with the folder. It takes no more of their work. */
  private readonly forfeited = new Set<string>()
  private readonly totals = { files: 0, bytes: 0 }
  private readonly timers: NodeJS.Timeout[] = []
  private trouble: Problem | undefined
  /** The room that was not enough. */
  private fullAtBytes: number | undefined
  private askedAt: number | undefined
  private hasLeft = false

  constructor(board: Board, settings: WorkerSettings, networkOf: (settings: FetchSettings) => NetworkSettings) {
    this.board = board
    this.settings = settings
    this.networkOf = networkOf
    this.name = settings.name ?? `${hostname().split('.')[0].slice(0, 50)}-${process.pid}`
    this.folder = resolve(settings.out)
    mkdirSync(this.folder, { recursive: true })
    accessSync(this.folder, constants.W_OK)
    removeOrphanDrafts(this.folder)
  }

  get progress(): WorkerProgress {
    const { name, folder, trouble, shifts } = this
    const connections = [...shifts.values()].reduce((sum, { shift }) => sum + shift.fetcher.pool.active, 0)
    return { name, queue: this.board.label, folder, crawls: shifts.size, connections, ...this.totals, trouble }
  }

  async join(): Promise<void> {
    const { board } = this
    for (const connection of [board.redis, board.subscriber]) connection.on('close', () => this.onCutOff())
    await board.answer(board.listen('notices', '', () => this.read()))
    this.follow(await board.answer(board.notices()))
    this.timers.push(setInterval(() => this.tick(), tickMilliseconds))
    this.timers.push(setInterval(() => this.askedAt ?? this.read(), readMilliseconds))
  }

  /** Hands its batches back, if the server is there to take them. */
  async leave(): Promise<void> {
    this.hasLeft = true
    this.timers.forEach(clearInterval)
    for (const crawl of this.shifts.keys()) this.tell(crawl, 'left')
    this.endShifts()
    await within(2000, Promise.all(this.closing.values()))
  }

  private tick(): void {
    this.checkFolder()
    for (const { shift } of this.shifts.values()) shift.tick()
    if (performance.now() < (this.askedAt ?? Infinity) + silenceMilliseconds) return
    this.askedAt = performance.now()
    if (this.board.redis.status === 'ready') this.board.redis.disconnect(true)
  }

  private read(): void {
    this.askedAt ??= performance.now()
    this.board
      .notices()
      .finally(() => (this.askedAt = undefined))
      .then((notices) => this.follow(notices))
      .catch((error: unknown) => (this.trouble = explainQueueError(error, this.board.label).problem))
  }

  private follow(notices: Map<string, unknown>): void {
    if (this.hasLeft || this.board.subscriber.status !== 'ready') return
    if (this.fullAtBytes !== undefined && this.freeBytes() > this.fullAtBytes + roomToGoOnBytes)
      this.fullAtBytes = undefined
    this.trouble = this.fullAtBytes === undefined ? undefined : { code: 'worker-disk-full' }
    for (const crawl of this.shifts.keys()) if (!notices.has(crawl)) this.endShift(crawl, true)
    for (const crawl of this.forfeited) if (!notices.has(crawl)) this.forfeited.delete(crawl)
    if (this.forfeited.size > 0) this.trouble = { code: 'worker-folder-gone', values: { folder: this.folder } }
    for (const [crawl, value] of notices) {
      const notice = noticeSchema.safeParse(value).data
      if (!notice) this.trouble ??= { code: 'queue-other-version' }
      else if (notice.date < Date.now() - abandonedMilliseconds) this.removeAbandoned(crawl)
      else if (this.forfeited.has(crawl)) this.tell(crawl, 'folder-gone')
      else if (this.fullAtBytes !== undefined) this.tell(crawl, 'disk-full')
      else this.attend(crawl, notice)
    }
  }

  private attend(crawl: string, notice: Notice): void {
    const terms = termsOf(notice)
    if (this.shifts.get(crawl)?.terms !== terms) this.endShift(crawl)
    if (!this.shifts.has(crawl) && this.shifts.size < maxCrawls)
      this.shifts.set(crawl, { terms, isDiscarded: notice.isDiscarded, shift: this.startShift(crawl, notice) })
    this.shifts.get(crawl)?.shift.setPaused(notice.isPaused)
  }

  private startShift(crawl: string, notice: Notice): Shift {
    const { board, folder, id, name, settings: own } = this
    const caps = [own.maxBitsPerSecond, notice.settings.maxBitsPerSecond].filter((cap) => cap !== undefined)
    const settings = {
      ...notice.settings,
      workers: Math.min(own.workers, notice.settings.workers),
      maxBitsPerSecond: caps.length > 0 ? Math.min(...caps) : undefined,
    }
    // Between crawls, its folder is its user's to remove.
    this.checkFolder()
    if (!notice.isDiscarded) mkdirSync(folder, { recursive: true })
    const { lookup, isPublicOnly } = reachOf(board.redis.stream)
    return new Shift({
      board,
      crawl,
      settings,
      network: { ...this.networkOf(settings), lookup },
      store: notice.isDiscarded ? undefined : openStore(folder),
      worker: { id, name, sharesFolder: readMark(folder) === crawl },
      isPublicOnly,
      onTally: ({ files, bytes }) => {
        this.totals.files += files
        this.totals.bytes += bytes
      },
      onBroken: () => this.endShift(crawl),
      onDiskFull: () => {
        if (!existsSync(folder)) return queueMicrotask(() => this.checkFolder())
        this.fullAtBytes = this.freeBytes()
        queueMicrotask(() => this.endShifts())
        this.read()
      },
    })
  }

  private endShift(crawl: string, isOver = false): void {
    const { shift } = this.shifts.get(crawl) ?? {}
    if (!shift) return
    this.shifts.delete(crawl)
    // BullMQ may have written to the queue again after the coordinator erased it.
    const tidy = (): Promise<void> => this.board.erase(crawl).then(() => removeOrphanDrafts(this.folder))
    const closed = shift.close(isOver).then(isOver ? tidy : ignore)
    this.closing.set(
      shift,
      closed.catch(ignore).finally(() => this.closing.delete(shift)),
    )
  }

  private endShifts(): void {
    for (const crawl of this.shifts.keys()) this.endShift(crawl)
  }

  /** Its leases may run out meanwhile, and it would not hear of a Retry-After. */
  private onCutOff(): void {
    if (this.hasLeft) return
    this.trouble = { code: 'queue-lost', values: { queue: this.board.label } }
    this.endShifts()
  }

  private checkFolder(): void {
    for (const [crawl, { isDiscarded }] of this.shifts) {
      if (isDiscarded || existsSync(this.folder)) continue
      this.forfeited.add(crawl)
      this.endShift(crawl)
      this.tell(crawl, 'folder-gone')
    }
  }

  private removeAbandoned(crawl: string): void {
    Promise.all([this.board.withdraw(crawl), this.board.erase(crawl)]).catch(ignore)
  }

  private tell(crawl: string, state: 'left' | 'disk-full' | 'folder-gone'): void {
    this.board.tell('status', crawl, { id: this.id, name: this.name, state, connections: 0, bytes: 0, requests: 0 })
  }

  private freeBytes(): number {
    const { bavail, bsize } = statfsSync(this.folder)
    return bavail * bsize
  }
}
