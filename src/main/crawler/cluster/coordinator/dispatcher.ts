import type { CarrierOptions, CrawlTask } from '../../crawl/carrier.ts'
import { Errand, maxRedirects } from '../../pool/errand.ts'
import { policies } from '../../scheduling/policies.ts'
import { Scheduler } from '../../scheduling/scheduler.ts'
import { type Batch, detailsOf, type Ending, type Report } from '../protocol.ts'
import { rulesOf } from '../shared-rules.ts'
import type { News } from './batch-queue.ts'
import { SharedLane } from './shared-lane.ts'
import { itemOf, outcomeOf } from './translate.ts'

/** One item of a batch. In a batch left by an earlier run, it has no errand until the crawl comes to its link. */
interface Place {
  errand?: Errand<CrawlTask>
  result?: { ending: Ending; worker: Report['worker'] | undefined }
  isOver?: boolean
}

/** A batch that is in the queue or with a worker. */
interface Grant {
  lane: SharedLane
  places: Place[]
  slots: number
  accepted: number
  refusals: number
}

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
  private readonly scheduler = new Scheduler<SharedLane>(policies['fewest-connections'](0))
  private readonly grants = new Map<string, Grant>()
  private readonly busyLanes = new Set<SharedLane>()
  private readonly changedLanes = new Set<SharedLane>()
  private readonly inherited = new Map<string, Place>()
  /** Inherited places whose result came before their errand. */
  private readonly claimed: Place[] = []

  constructor(options: CarrierOptions, onSaved: (worker: Report['worker']) => void) {
    this.options = options
    this.onSaved = onSaved
  }

  get batches(): number {
    return this.grants.size
  }

  add(task: CrawlTask): void {
    this.unfinished++
    this.admit(task)
  }

  expect(origin: string, count: number): void {
    this.unfinished += count
    this.laneAt(origin).expected += count
  }

  /** Takes over a batch of a coordinator that was killed, so that its links are neither queued nor fetched again. */
  inherit(batch: Batch, news: News): void {
    const places = batch.items.map(detailsOf).map(({ path, link = batch.origin + path, isPage }) => {
      const place = {}
      this.inherited.set(keyOf(link, isPage), place)
      return place
    })
    const lane = this.laneAt(batch.origin)
    lane.learn({ rules: batch.rules, restMilliseconds: 0, accepted: 0, refusals: 0 })
    this.grant(news.id, lane, places, batch.slots)
    this.hear(news)
  }

  /** The batches that may go out now, for a crew of that many workers. */
  pack(crew: number, nextId: () => string): { id: string; batch: Batch }[] {
    for (const place of this.claimed.splice(0)) this.conclude(place)
    const packed = []
    // Hosts with a single link take a batch each, and a worker needs enough of them to fill its connections.
    for (let lane; this.grants.size < crew * this.options.workers * 1.5 && (lane = this.choose());) {
      const { slots, items } = lane.portion(Math.min(crew, Math.ceil((4 * crew) / this.busyLanes.size)))
      const errands = this.take(lane, items)
      if (errands.length === 0) continue
      const id = nextId()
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
    if (report) this.read(grant, report)
    if (stage === 'failed')
      for (const [index, place] of places.entries())
        this.end(lane, place, {
          ending: { index, bytes: 0, problem: { code: 'queue-batch-failed' } },
          worker: undefined,
        })
    for (const place of places.slice(isOver ? 0 : (report?.kept ?? Infinity)).reverse())
      this.end(lane, place, undefined)
    for (const slots = isOver ? 0 : (report?.slots ?? Infinity); grant.slots > slots; grant.slots--)
      this.scheduler.end(lane, performance.now())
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
      lane.recount()
      this.scheduler.review(lane, now)
      if (lane.queued + lane.active > 0) this.busyLanes.add(lane)
      else this.busyLanes.delete(lane)
    }
    this.changedLanes.clear()
    return this.scheduler.choose(now)
  }

  private admit(task: CrawlTask): void {
    const errand = new Errand(task, task)
    const key = keyOf(task.url, task.isPage)
    const place = this.inherited.size > 0 ? this.inherited.get(key) : undefined
    if (!place) return this.laneAt(errand.origin).put(errand, errand.compressed)
    this.inherited.delete(key)
    place.errand = errand
    if (place.isOver) this.claimed.push(place)
  }

  private take(lane: SharedLane, count: number): Errand<CrawlTask>[] {
    const errands = []
    while (errands.length < count) {
      const errand = lane.next
      if (errand) {
        errands.push(errand)
        lane.take()
        continue
      }
      const tasks = lane.expected > 0 ? (this.options.refill?.(lane.origin) ?? []) : []
      if (tasks.length === 0) break
      lane.expected -= tasks.length
      for (const task of tasks) this.admit(task)
    }
    this.changedLanes.add(lane)
    return errands
  }

  private grant(id: string, lane: SharedLane, places: Place[], slots: number): void {
    this.grants.set(id, { lane, places, slots, accepted: 0, refusals: 0 })
    lane.held += places.length
    // Until its robots.txt is known, a host may turn out to ask for a delay, so it goes to one worker only.
    lane.isAskingRobots = !lane.rules
    for (let slot = 0; slot < slots; slot++) this.scheduler.begin(lane, performance.now())
  }

  private read(grant: Grant, report: Report): void {
    const accepted = Math.max(0, report.accepted - grant.accepted)
    const refusals = Math.max(0, report.refusals - grant.refusals)
    grant.accepted += accepted
    grant.refusals += refusals
    grant.lane.learn({ ...report, accepted, refusals })
    for (const ending of report.endings)
      this.end(grant.lane, grant.places.at(ending.index), { ending, worker: report.worker })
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
    if (!errand?.task) return
    const lane = this.laneAt(errand.origin)
    if (!result) return lane.put(errand, true)
    const { task } = errand
    const { ending, worker } = result
    if (ending.problem?.code === 'redirect-outside' && ending.finalUrl) {
      if (errand.redirects >= maxRedirects)
        Object.assign(ending, { problem: { code: 'redirect-loop' }, finalUrl: errand.url })
      else {
        errand.redirect(ending.finalUrl, !ending.isPrivate)
        if (this.options.mayFollow?.(task, errand.url) !== false) return this.laneAt(errand.origin).put(errand, true)
      }
    }
    const outcome = outcomeOf(task, errand.url, ending, worker)
    lane.bytes += ending.bytes
    if (outcome.status === 'saved') lane.done++
    if (task.stored && worker) this.onSaved(worker)
    this.unfinished--
    this.options.onOutcome?.(task, outcome)
  }
}
