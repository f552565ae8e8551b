import { longestWaitSeconds } from '#main/download/pool/retry/retry-after.ts'
import { adoptRules, type Batch, detailsOf, type Ending, type Item, rulesOf } from '../protocol.ts'
import type { News } from './batch-queue.ts'
import type { ClusterHost } from './cluster-host.ts'
import type { ClusterQueues, CrawlRequest, RemoteAttempt } from './cluster-queues.ts'

/** One item of a batch. In a batch left by an earlier run, it has no request until the crawl comes to its link. */
interface Place {
  request?: CrawlRequest
  attempt?: RemoteAttempt
  isOver?: boolean
}

/** A batch that is in the queue or with a worker. */
interface Grant {
  host: ClusterHost
  places: Place[]
  slots: number
  accepted: number
  start: number
  level: number
}

/** Workers report twice a second, so what they tell of is about this old at most. */
const reportAgeMilliseconds = 1000

const keyOf = (url: string, isPage: boolean | undefined): string => (isPage ? `page ${url}` : url)

function itemOf({ path, referer, authorization, publicOnly, redirects, task }: CrawlRequest): string | Item {
  if (!task) return { path, authorization, publicOnly, isPage: true, isRobots: true }
  if (!referer && !authorization && !publicOnly && !redirects && !task.isPage) return path
  return { path, link: redirects ? task.url : undefined, referer, authorization, publicOnly, isPage: task.isPage }
}

/**
 * Cuts each host's links into batches and follows what becomes of them. A link is in one batch at a time, and the
 * batches of a host never hold more connections than it allows: that is what makes the limits hold across workers.
 */
export class Dispatcher {
  private readonly queues: ClusterQueues
  private readonly connectionsPerWorker: number
  private readonly grants = new Map<string, Grant>()
  private readonly inherited = new Map<string, Place>()
  /** Inherited places that were over before their request came. */
  private readonly claimed: Place[] = []

  constructor(queues: ClusterQueues, connectionsPerWorker: number) {
    this.queues = queues
    this.connectionsPerWorker = connectionsPerWorker
  }

  get batches(): number {
    return this.grants.size
  }

  /** Takes over a batch of a coordinator that was killed, so that its links are neither queued nor fetched again. */
  inherit(batch: Batch, news: News): void {
    const places = batch.items.map(detailsOf).map(({ path, link = batch.origin + path, isPage }) => {
      const place = {}
      this.inherited.set(keyOf(link, isPage), place)
      return place
    })
    const host = this.queues.hostAt(batch.origin)
    adoptRules(host, batch.rules)
    if (host.crawlDelay > 0) host.cap = 1
    this.grant(news.id, host, places, batch.slots)
    this.hear(news)
  }

  /** The batches that may go out now, for that many workers. */
  pack(workers: number, nextId: () => string): { id: string; batch: Batch }[] {
    const { queues } = this
    for (const place of this.claimed.splice(0)) this.conclude(place)
    const packed = []
    // Hosts with a single link take a batch each, and a worker needs enough of them to fill its connections.
    for (let host; this.grants.size < workers * this.connectionsPerWorker * 1.5 && (host = queues.choose());) {
      const portion = host.portion(Math.min(workers, Math.ceil((4 * workers) / queues.busyHosts.size)))
      const requests = queues.take(host, portion.items)
      if (requests.length === 0) continue
      const id = nextId()
      const slots = Math.min(portion.slots, requests.length)
      const places = requests.map((request) => ({ request }))
      this.grant(id, host, places, slots)
      packed.push({ id, batch: { origin: host.origin, slots, rules: rulesOf(host), items: requests.map(itemOf) } })
    }
    return packed
  }

  hear({ id, stage, report }: News): void {
    const grant = this.grants.get(id)
    if (!grant) return
    const { host, places } = grant
    const isOver = stage !== 'running'
    const level = Math.max(grant.level, host.active)
    for (const slots = isOver ? 0 : (report?.slots ?? Infinity); grant.slots > slots; grant.slots--)
      this.queues.scheduler.end(host, performance.now())
    for (const place of places.slice(report?.kept ?? Infinity).reverse()) this.end(host, place, undefined)
    if (report) {
      host.restUntil(performance.now() + Math.min(report.restMilliseconds, longestWaitSeconds * 1000))
      host.onAccepted(Math.max(0, report.accepted - grant.accepted))
      grant.accepted = Math.max(grant.accepted, report.accepted)
    }
    // The batch may have waited long for a worker, which is no time that its host spent failing.
    const start = Math.max(grant.start, performance.now() - reportAgeMilliseconds)
    const lost = (_: Place, index: number): Ending => ({ index, bytes: 0, problem: { code: 'queue-batch-failed' } })
    for (const ending of stage === 'failed' ? places.map(lost) : (report?.endings ?? []))
      this.end(host, places.at(ending.index), { ending, worker: report?.worker, start, level })
    if (isOver) for (const place of places.toReversed()) this.end(host, place, undefined)
    this.queues.review(host)
    if (!isOver) return
    this.grants.delete(id)
    host.onBatchOver(report?.endings.length ?? 0)
  }

  /** Takes a request that an inherited batch already holds. */
  claim(request: CrawlRequest): boolean {
    if (this.inherited.size === 0 || !request.task) return false
    const key = keyOf(request.task.url, request.task.isPage)
    const place = this.inherited.get(key)
    if (!place) return false
    this.inherited.delete(key)
    place.request = request
    if (place.isOver) this.claimed.push(place)
    return true
  }

  private grant(id: string, host: ClusterHost, places: Place[], slots: number): void {
    const start = performance.now()
    host.held += places.length
    for (let slot = 0; slot < slots; slot++) this.queues.scheduler.begin(host, start)
    this.grants.set(id, { host, places, slots, accepted: 0, start, level: host.active })
  }

  /** With no attempt, the link is handed back. Only the first word on a place counts. */
  private end(host: ClusterHost, place: Place | undefined, attempt: RemoteAttempt | undefined): void {
    if (!place || place.isOver) return
    host.held--
    place.isOver = true
    place.attempt = attempt
    this.conclude(place)
  }

  private conclude({ request, attempt }: Place): void {
    if (request && attempt) this.queues.onDone(request, attempt)
    else if (request) this.queues.enqueue(request, true)
  }
}
