import { accessSync, constants, existsSync, mkdirSync } from 'node:fs'
import { hostname } from 'node:os'
import { resolve } from 'node:path'
import { freeBytesIn } from '#main/crawler/crawl/pause-control.ts'
import type { NetworkSettings } from '#main/download/settings.ts'
import type { Problem } from '#shared/problem.ts'
import type { Broker } from '../broker.ts'
import { explainQueueError, ignore, within } from '../connection.ts'
import { newIdentifier, readMark } from '../crawl-mark.ts'
import { type Notice, noticeSchema } from '../protocol.ts'
import { BatchConsumer } from './batch-consumer.ts'
import { openStore, removeOrphanDrafts } from './drafts.ts'
import { reachOf } from './reach.ts'
import type { WorkerProgress, WorkerSettings } from './settings.ts'

const tickMilliseconds = 50
const readMilliseconds = 1000
/** Well within a lease, so that a worker that is cut off has stopped before another takes its batches. */
const silenceMilliseconds = 3500
/** A crawl whose coordinator has been away this long is removed from the server. Its record can still resume it. */
const abandonedMilliseconds = 7 * 86_400_000
const maxCrawls = 64
const roomToGoOnBytes = 1_000_000

const termsOf = ({ settings, isDiscarded }: Notice): string => JSON.stringify([settings, isDiscarded])

/** A worker: it takes part in every crawl that the broker lists, until it leaves. */
export class ClusterWorker {
  private readonly broker: Broker
  private readonly settings: WorkerSettings
  /** Certificates and proxies are this machine's own. A crawl sets only its time limits and its name. */
  private readonly network: NetworkSettings
  private readonly id = newIdentifier()
  private readonly name: string
  private readonly folder: string
  private readonly consumers = new Map<string, { consumer: BatchConsumer; terms: string; isDiscarded: boolean }>()
  private readonly closing = new Map<BatchConsumer, Promise<unknown>>()
  /** The crawls whose files went with the folder. It takes no more of their work. */
  private readonly forfeited = new Set<string>()
  private readonly totals = { files: 0, bytes: 0 }
  private readonly timers: NodeJS.Timeout[] = []
  private trouble: Problem | undefined
  /** The room that was not enough. */
  private fullAtBytes: number | undefined
  private askedAt: number | undefined
  private hasLeft = false

  constructor(broker: Broker, settings: WorkerSettings, network: NetworkSettings) {
    this.broker = broker
    this.settings = settings
    this.network = network
    this.name = settings.name ?? `${hostname().split('.')[0].slice(0, 50)}-${process.pid}`
    this.folder = resolve(settings.out)
    mkdirSync(this.folder, { recursive: true })
    accessSync(this.folder, constants.W_OK)
    removeOrphanDrafts(this.folder)
  }

  get progress(): WorkerProgress {
    const { name, folder, trouble, consumers } = this
    const connections = [...consumers.values()].reduce((sum, { consumer }) => sum + consumer.fetcher.pool.active, 0)
    return { name, queue: this.broker.label, folder, crawls: consumers.size, connections, ...this.totals, trouble }
  }

  async join(): Promise<void> {
    const { broker } = this
    for (const connection of [broker.redis, broker.subscriber]) connection.on('close', () => this.onCutOff())
    await broker.answer(broker.listen('notices', '', () => this.read()))
    this.follow(await broker.answer(broker.notices()))
    this.timers.push(setInterval(() => this.tick(), tickMilliseconds))
    this.timers.push(setInterval(() => this.askedAt ?? this.read(), readMilliseconds))
  }

  /** Hands its batches back, if the server is there to take them. */
  async leave(): Promise<void> {
    this.hasLeft = true
    this.timers.forEach(clearInterval)
    for (const crawl of this.consumers.keys()) this.tell(crawl, 'left')
    this.endConsumers()
    await within(2000, Promise.all(this.closing.values()))
  }

  private tick(): void {
    this.checkFolder()
    for (const { consumer } of this.consumers.values()) consumer.tick()
    if (performance.now() < (this.askedAt ?? Infinity) + silenceMilliseconds) return
    this.askedAt = performance.now()
    if (this.broker.redis.status === 'ready') this.broker.redis.disconnect(true)
  }

  private read(): void {
    this.askedAt ??= performance.now()
    this.broker
      .notices()
      .finally(() => (this.askedAt = undefined))
      .then((notices) => this.follow(notices))
      .catch((error: unknown) => (this.trouble = explainQueueError(error, this.broker.label).problem))
  }

  private follow(notices: Map<string, unknown>): void {
    if (this.hasLeft || this.broker.subscriber.status !== 'ready') return
    if (this.fullAtBytes !== undefined && freeBytesIn(this.folder) > this.fullAtBytes + roomToGoOnBytes)
      this.fullAtBytes = undefined
    this.trouble = this.fullAtBytes === undefined ? undefined : { code: 'worker-disk-full' }
    for (const crawl of this.consumers.keys()) if (!notices.has(crawl)) this.endConsumer(crawl, true)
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
    if (this.consumers.get(crawl)?.terms !== terms) this.endConsumer(crawl)
    if (!this.consumers.has(crawl) && this.consumers.size < maxCrawls)
      this.consumers.set(crawl, { terms, isDiscarded: notice.isDiscarded, consumer: this.startConsumer(crawl, notice) })
    this.consumers.get(crawl)?.consumer.setPaused(notice.isPaused)
  }

  private startConsumer(crawl: string, notice: Notice): BatchConsumer {
    const { broker, folder, id, name, settings: own } = this
    const caps = [own.maxBitsPerSecond, notice.settings.maxBitsPerSecond].filter((cap) => cap !== undefined)
    const settings = {
      ...notice.settings,
      workers: Math.min(own.workers, notice.settings.workers),
      maxBitsPerSecond: caps.length > 0 ? Math.min(...caps) : undefined,
    }
    // Between crawls, its folder is its user's to remove.
    this.checkFolder()
    if (!notice.isDiscarded) mkdirSync(folder, { recursive: true })
    const { lookup, isPublicOnly } = reachOf(broker.redis.stream)
    return new BatchConsumer({
      broker,
      crawl,
      settings,
      network: { ...settings, ...this.network, lookup },
      store: notice.isDiscarded ? undefined : openStore(folder),
      worker: { id, name, sharesFolder: readMark(folder) === crawl },
      isPublicOnly,
      onTally: ({ files, bytes }) => {
        this.totals.files += files
        this.totals.bytes += bytes
      },
      onBroken: () => this.endConsumer(crawl),
      onDiskFull: () => {
        if (!existsSync(folder)) return queueMicrotask(() => this.checkFolder())
        this.fullAtBytes = freeBytesIn(this.folder)
        queueMicrotask(() => this.endConsumers())
        this.read()
      },
    })
  }

  private endConsumer(crawl: string, isOver = false): void {
    const { consumer } = this.consumers.get(crawl) ?? {}
    if (!consumer) return
    this.consumers.delete(crawl)
    // BullMQ may have written to the queue again after the coordinator erased it.
    const tidy = (): Promise<void> => this.broker.erase(crawl).then(() => removeOrphanDrafts(this.folder))
    const closed = consumer.close(isOver).then(isOver ? tidy : ignore)
    this.closing.set(
      consumer,
      closed.catch(ignore).finally(() => this.closing.delete(consumer)),
    )
  }

  private endConsumers(): void {
    for (const crawl of this.consumers.keys()) this.endConsumer(crawl)
  }

  /** Its leases may run out meanwhile, and it would not hear of a Retry-After. */
  private onCutOff(): void {
    if (this.hasLeft) return
    this.trouble = { code: 'queue-lost', values: { queue: this.broker.label } }
    this.endConsumers()
  }

  private checkFolder(): void {
    for (const [crawl, { isDiscarded }] of this.consumers) {
      if (isDiscarded || existsSync(this.folder)) continue
      this.forfeited.add(crawl)
      this.endConsumer(crawl)
      this.tell(crawl, 'folder-gone')
    }
  }

  private removeAbandoned(crawl: string): void {
    Promise.all([this.broker.withdraw(crawl), this.broker.erase(crawl)]).catch(ignore)
  }

  private tell(crawl: string, state: 'left' | 'disk-full' | 'folder-gone'): void {
    this.broker.tell('status', crawl, { id: this.id, name: this.name, state, connections: 0, bytes: 0, requests: 0 })
  }
}
