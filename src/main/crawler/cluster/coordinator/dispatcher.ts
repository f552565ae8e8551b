import type { CarrierOptions, CrawlTask } from '#main/crawler/crawl/carrier.ts'
import { Errand } from '#main/download/pool/errand.ts'
import { isTurnedAway, mayPass, RetryPolicy } from '#main/download/pool/retry-policy.ts'
import { RobotsCheck } from '#main/download/pool/robots-check.ts'
import { longestWaitSeconds } from '#main/download/pool/waits.ts'
import { policies } from '#main/download/scheduling/policies.ts'
import { Scheduler } from '#main/download/scheduling/scheduler.ts'
import { defaultUserAgent } from '#main/download/settings.ts'
import type { Problem } from '#shared/problem.ts'
import { type Batch, detailsOf, type Ending, type Report } from '../protocol.ts'
import { adoptRules, delayOf, rulesOf } from '../shared-rules.ts'
import type { News } from './batch-queue.ts'
import { SharedLane, sharedLimits } from './shared-lane.ts'
import { inflate, itemOf, outcomeOf } from './translate.ts'

/** What a worker says of a link, with about when its request began and the connections that its host had been granted. */
interface Result {
  ending: Ending
  worker: Report['worker'] | undefined
  start: number
  level: number
}

/** One item of a batch. In a batch left by an earlier run, it has no errand until the crawl comes to its link. */
interface Place {
  errand?: Errand<CrawlTask>
  result?: Result
  isOver?: boolean
}

/** A batch that is in the queue or with a worker. */
interface Grant {
  lane: SharedLane
  places: Place[]
  slots: number
  accepted: number
  start: number
  level: number
}

/** Workers report twice a second, so what they tell of is about this old at most. */
const reportAgeMilliseconds = 1000

const keyOf = (url: string, isPage: boolean | undefined): string => (isPage ? `page ${url}` : url)

/**
 * Cuts each host's links into batches and takes in what becomes of them. A link is in one batch at a time, and the
 * batches of a host never hold more connections than it allows: that is what makes the limits hold across workers.
 */
export class Dispatcher {
  readonly hosts = new Map<string, SharedLane>()
  unfinished = 0
  private readonly options: CarrierOptions
  private readonly onSaved: (worker: Report['worker']) => void
  private readonly scheduler = new Scheduler<SharedLane>(sharedLimits)
  private readonly retryPolicy: RetryPolicy<CrawlTask>
  private readonly grants = new Map<string, Grant>()
  private readonly busyLanes = new Set<SharedLane>()
  private readonly changedLanes = new Set<SharedLane>()
  private readonly inherited = new Map<string, Place>()
  /** Inherited places whose result came before their errand. */
  private readonly claimed: Place[] = []

  constructor(options: CarrierOptions, onSaved: (worker: Report['worker']) => void) {
    this.options = options
    this.onSaved = onSaved
    this.retryPolicy = new RetryPolicy(options.retries, sharedLimits)
  }

  get batches(): number {
    return this.grants.size
  }

  add(task: CrawlTask): void {
    this.unfinished++
    this.admit(task, !!task.isPage)
  }

  expect(origin: string, count: number): void {
    this.unfinished += count
    this.laneAt(origin).queue.expected += count
  }

  /** Takes over a batch of a coordinator that was killed, so that its links are neither queued nor fetched again. */
  inherit(batch: Batch, news: News): void {
    const places = batch.items.map(detailsOf).map(({ path, link = batch.origin + path, isPage }) => {
      const place = {}
      this.inherited.set(keyOf(link, isPage), place)
      return place
    })
    const lane = this.laneAt(batch.origin)
    adoptRules(lane, batch.rules)
    if (delayOf(lane) > 0) lane.cap = 1
    this.grant(news.id, lane, places, batch.slots)
    this.hear(news)
  }

  /** The batches that may go out now, for a crew of that many workers. */
  pack(crew: number, nextId: () => string): { id: string; batch: Batch }[] {
    for (const place of this.claimed.splice(0)) this.conclude(place)
    const packed = []
    // Hosts with a single link take a batch each, and a worker needs enough of them to fill its connections.
    for (let lane; this.grants.size < crew * this.options.workers * 1.5 && (lane = this.choose());) {
      const portion = lane.portion(Math.min(crew, Math.ceil((4 * crew) / this.busyLanes.size)))
      const errands = this.take(lane, portion.items)
      if (errands.length === 0) continue
      const id = nextId()
      const slots = Math.min(portion.slots, errands.length)
      const places = errands.map((errand) => ({ errand }))
      this.grant(id, lane, places, slots)
      packed.push({ id, batch: { origin: lane.origin, slots, rules: rulesOf(lane), items: errands.map(itemOf) } })
    }
    return packed
  }

  hear({ id, stage, report }: News): void {
    const grant = this.grants.get(id)
    if (!grant) return
    const { lane, places } = grant
    const isOver = stage !== 'running'
    const level = Math.max(grant.level, lane.active)
    for (const slots = isOver ? 0 : (report?.slots ?? Infinity); grant.slots > slots; grant.slots--)
      this.scheduler.end(lane, performance.now())
    for (const place of places.slice(report?.kept ?? Infinity).reverse()) this.end(lane, place, undefined)
    if (report) {
      lane.restUntil(performance.now() + Math.min(report.restMilliseconds, longestWaitSeconds * 1000))
      lane.onAccepted(Math.max(0, report.accepted - grant.accepted))
      grant.accepted = Math.max(grant.accepted, report.accepted)
    }
    // The batch may have waited long for a worker, which is no time that its host spent failing.
    const start = Math.max(grant.start, performance.now() - reportAgeMilliseconds)
    const lost = (_: Place, index: number): Ending => ({ index, bytes: 0, problem: { code: 'queue-batch-failed' } })
    for (const ending of stage === 'failed' ? places.map(lost) : (report?.endings ?? []))
      this.end(lane, places.at(ending.index), { ending, worker: report?.worker, start, level })
    if (isOver) for (const place of places.toReversed()) this.end(lane, place, undefined)
    this.changedLanes.add(lane)
    if (!isOver) return
    this.grants.delete(id)
    lane.onBatchOver(report?.endings.length ?? 0)
  }

  /** The host, which is reviewed before the next choice. */
  private laneAt(origin: string): SharedLane {
    let lane = this.hosts.get(origin)
    if (!lane) {
      const { perHost, scheduler, workers } = this.options
      lane = new SharedLane(Buffer.from(origin).toString(), perHost)
      policies[scheduler](workers).onNewHost?.(lane)
      this.hosts.set(lane.origin, lane)
    }
    this.changedLanes.add(lane)
    return lane
  }

  private choose(): SharedLane | undefined {
    const now = performance.now()
    for (const lane of this.changedLanes) {
      lane.recount(now)
      this.scheduler.review(lane, now)
      if (lane.queued + lane.active > 0) this.busyLanes.add(lane)
      else this.busyLanes.delete(lane)
    }
    this.changedLanes.clear()
    return this.scheduler.choose(now)
  }

  private admit(task: CrawlTask, isUrgent: boolean): void {
    const errand = new Errand(task, task)
    const key = keyOf(task.url, task.isPage)
    const place = this.inherited.size > 0 ? this.inherited.get(key) : undefined
    if (!place) return this.laneAt(errand.origin).queue.put(errand, isUrgent)
    this.inherited.delete(key)
    place.errand = errand
    if (place.isOver) this.claimed.push(place)
  }

  private take(lane: SharedLane, count: number): Errand<CrawlTask>[] {
    const { queue } = lane
    const now = performance.now()
    const errands = []
    this.changedLanes.add(lane)
    for (; errands.length < count && lane.queued > 0 && lane.readyAt <= now; lane.recount(now)) {
      const errand = queue.next
      if (!errand) for (const task of queue.draw(lane.origin, this.options.refill)) this.admit(task, true)
      else if (lane.needsRulesFor(errand, now)) {
        if (!lane.isAskingRobots) queue.put(new RobotsCheck(lane, errand), true)
        break
      } else {
        queue.take()
        const problem = lane.obstacleTo(errand, now)
        if (problem) this.settle(errand, { index: 0, bytes: 0, problem }, undefined)
        else errands.push(errand)
      }
    }
    if (errands.length > 0) lane.onRequest(now)
    return errands
  }

  private grant(id: string, lane: SharedLane, places: Place[], slots: number): void {
    const start = performance.now()
    lane.held += places.length
    for (let slot = 0; slot < slots; slot++) this.scheduler.begin(lane, start)
    this.grants.set(id, { lane, places, slots, accepted: 0, start, level: lane.active })
  }

  /** With no result, the link is handed back. Only the first word on a place counts. */
  private end(lane: SharedLane, place: Place | undefined, result: Place['result']): void {
    if (!place || place.isOver) return
    lane.held--
    place.isOver = true
    place.result = result
    this.conclude(place)
  }

  private conclude({ errand, result }: Place): void {
    if (!errand) return
    const lane = this.laneAt(errand.origin)
    if (!result) return lane.queue.put(errand, true)
    const { ending, worker, start, level } = result
    const { problem, finalUrl, waitSeconds = 0 } = ending
    lane.bytes += errand.task ? ending.bytes : 0
    if (problem && mayPass(problem)) {
      const isRefusal = problem.code === 'http-refused' || (isTurnedAway(problem) && level > 1 && !lane.streak)
      const failure = { errand, lane, problem, start, level, isRefusal, waitSeconds }
      const cause = this.retryPolicy.onFailed(failure, performance.now())
      return cause && this.settle(errand, { ...ending, problem: cause }, worker)
    }
    this.retryPolicy.onServed(errand, lane, start, level)
    if (problem?.code !== 'redirect-outside' || !finalUrl) return this.settle(errand, ending, worker)
    if (!errand.mayRedirect)
      return this.settle(errand, { ...ending, problem: { code: 'redirect-loop' }, finalUrl: errand.url }, worker)
    errand.redirect(finalUrl, !ending.isPrivate)
    if (errand.task && this.options.mayFollow?.(errand.task, errand.url) === false) this.settle(errand, ending, worker)
    else this.laneAt(errand.origin).queue.put(errand, true)
  }

  private settle(errand: Errand<CrawlTask>, ending: Ending, worker: Report['worker'] | undefined): void {
    const { task } = errand
    if (!task) return this.readRobots(errand as RobotsCheck<CrawlTask>, ending)
    const outcome = outcomeOf(task, errand.url, ending, worker)
    if (outcome.status === 'saved') this.laneAt(errand.origin).done++
    if (task.stored && worker) this.onSaved(worker)
    this.unfinished--
    this.options.onOutcome?.(task, outcome)
  }

  private readRobots(check: RobotsCheck<CrawlTask>, ending: Ending): void {
    const body = ending.page && inflate(ending.page.body)
    const problem: Problem | undefined = ending.problem ?? (body ? undefined : { code: 'queue-batch-failed' })
    if (body) check.openSink().write(body)
    for (const errand of check.conclude(problem, this.options.network?.userAgent ?? defaultUserAgent))
      this.settle(errand, { index: 0, bytes: 0, problem }, undefined)
    this.laneAt(check.lane.origin)
  }
}
