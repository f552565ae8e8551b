import { type Problem, ProblemError } from '#shared/problem.ts'
import { causeOfStatus } from '../causes.ts'
import { Downloader } from '../downloader.ts'
import { discardSink, type Head, headerOf, type Reply, type Sink } from '../message.ts'
import { policies } from '../scheduling/policies.ts'
import { Scheduler } from '../scheduling/scheduler.ts'
import { detached, hostOf, originOf } from '../target.ts'
import { Timers } from '../timers.ts'
import { Errand } from './errand.ts'
import { Lane } from './lane.ts'
import { isTurnedAway, mayPass, RetryPolicy } from './retry-policy.ts'
import { RobotsCheck } from './robots-check.ts'
import type { Outcome, PoolOptions, Task } from './task.ts'
import { isRedirect, isSuccess, linkIn, Trip, type TripListener, unsent } from './trip.ts'
import { retryAfterSeconds } from './waits.ts'
import { Workers } from './workers.ts'

const maxHosts = 1_000_000
/** Tasks settled with no request before the event loop gets a turn. */
const maxStepsAtOnce = 2000
const maxExcuses = 20

/** The worker pool of every crawl and experiment. It must be closed. */
export class WorkerPool<Kind extends Task = Task> {
  /** By origin. */
  readonly hosts = new Map<string, Lane<Kind>>()
  /** Tasks without an outcome, announced ones included. */
  unfinished = 0
  isPaused = false
  isClosed = false
  private readonly options: PoolOptions<Kind>
  private readonly downloader: Downloader
  private readonly scheduler: Scheduler<Lane<Kind>>
  private readonly retryPolicy: RetryPolicy<Kind>
  private readonly crew: Workers
  private readonly timers = new Timers()
  private readonly fetches = new Set<() => void>()
  private wakeAt = Infinity
  private isPumpDue = false
  private drained: PromiseWithResolvers<void> | undefined
  private crash: { error: unknown } | undefined
  private readonly listener: TripListener<Kind> = {
    onHead: (trip, head) => this.onHead(trip, head),
    onBytes: ({ errand, lane, sink }, count) => {
      if (!sink) return
      lane.bytes += count
      if (errand.task) this.options.onBytes?.(errand.task, count, lane.origin)
    },
    onSlowLookup: (trip) => this.setAside(trip),
    onReply: (trip, reply) => this.guarded(() => this.onReply(trip, reply)),
  }

  constructor(options: PoolOptions<Kind>) {
    const { workers, scheduler, network = {}, signal } = options
    this.options = options
    this.downloader = new Downloader(network, Math.max(256, 2 * workers))
    this.scheduler = new Scheduler(typeof scheduler === 'string' ? policies[scheduler](workers) : scheduler)
    this.retryPolicy = new RetryPolicy(options.retries, this.scheduler.policy)
    this.crew = new Workers(workers)
    if (options.retries !== 'off')
      this.downloader.line.onReading = (reading) => this.guarded(() => this.crew.adapt(reading, this.downloader.line))
    if (signal?.aborted) this.close()
    else signal?.addEventListener('abort', this.close)
  }

  /** Requests under way. */
  get active(): number {
    return this.crew.busy
  }

  /** The most that there may be, which falls if this machine or its line cannot keep up. */
  get workers(): number {
    return this.crew.limit
  }

  set workers(count: number) {
    this.crew.size = count
  }

  add(task: Kind, onOutcome?: (outcome: Outcome) => void): void {
    const errand = new Errand(task, task)
    errand.onOutcome = onOutcome
    this.unfinished++
    this.enqueue(errand, errand.compressed)
  }

  /** Adds a task and gives its outcome, or nothing if the pool closes first. */
  fetch(task: Kind): Promise<Outcome | undefined> {
    return new Promise((resolve) => {
      if (this.isClosed) return resolve(undefined)
      const settle = (outcome?: Outcome): void => {
        this.fetches.delete(settle)
        resolve(outcome)
      }
      this.fetches.add(settle)
      this.add(task, settle)
    })
  }

  /** Announces tasks that `refill` will hand over when their turn comes. `Infinity` makes an endless list. */
  expect(origin: string, count: number): void {
    const lane = this.hostAt(origin)
    this.unfinished += count
    lane.queue.expected += count
    this.review(lane)
  }

  /** Resolves once every task has its outcome or the pool is closed. Rejects with whatever a callback threw. */
  async drain(): Promise<void> {
    if (this.unfinished > 0 && !this.isClosed) await (this.drained ??= Promise.withResolvers()).promise
    if (this.crash) throw this.crash.error
  }

  hostAt(origin: string): Lane<Kind> {
    let lane = this.hosts.get(origin)
    if (lane) return lane
    if (this.hosts.size >= maxHosts) throw new ProblemError('too-many-hosts', { limit: maxHosts })
    const { perHost, isPolite } = this.options
    lane = new Lane(detached(origin), typeof perHost === 'number' ? perHost : perHost(origin))
    lane.isPolite = isPolite?.(origin) ?? true
    this.scheduler.policy.onNewHost?.(lane)
    this.hosts.set(lane.origin, lane)
    return lane
  }

  /** To be called after changing a host from outside. */
  review(lane: Lane<Kind>): void {
    const now = performance.now()
    lane.recount(now)
    this.scheduler.review(lane, now)
    if (this.isPumpDue || this.active >= this.workers) return
    // Waiting for the caller to add the rest lets the scheduler choose among them all.
    this.isPumpDue = true
    queueMicrotask(() => this.guarded(() => (this.isPumpDue = false)))
  }

  pause(): void {
    this.isPaused = true
    this.downloader.pause()
  }

  resume(): void {
    this.isPaused = false
    this.downloader.resume()
    this.guarded(() => {})
  }

  /** Ends every request at once. */
  readonly close = (): void => {
    this.isClosed = true
    this.options.signal?.removeEventListener('abort', this.close)
    this.downloader.close()
    this.timers.clear()
    this.fetches.forEach((settle) => settle())
    this.drained?.resolve()
  }

  /** Acts, then puts free workers to work. undici would swallow an exception, and the job would hang. */
  private guarded(action: () => unknown): void {
    if (this.isClosed) return
    try {
      action()
      this.pump()
    } catch (error) {
      this.crash = { error }
      this.close()
    }
  }

  private after(milliseconds: number, action: () => void): void {
    this.timers.after(milliseconds, () => this.guarded(action))
  }

  private enqueue(errand: Errand<Kind>, isUrgent: boolean): void {
    const lane = this.hostAt(errand.origin)
    lane.queue.put(errand, isUrgent)
    this.review(lane)
  }

  private pump(): void {
    for (let steps = 0; this.active < this.workers && !this.isPaused && !this.isClosed; steps++) {
      if (this.crew.serveWaiting()) continue
      const now = performance.now()
      const lane = this.scheduler.choose(now)
      if (!lane) return this.wake(this.scheduler.wakeAt, now)
      if (steps === maxStepsAtOnce) return this.wake(now, now)
      this.serve(lane, now)
    }
  }

  private wake(time: number, now: number): void {
    if (time >= this.wakeAt) return
    this.wakeAt = time
    this.after(time - now, () => (this.wakeAt = Infinity))
  }

  private serve(lane: Lane<Kind>, now: number): void {
    const { queue } = lane
    const errand = queue.next
    if (!errand) {
      for (const task of queue.draw(lane.origin, this.options.refill)) queue.put(new Errand(task, task), true)
      return
    }
    if (lane.needsRulesFor(errand, now)) return this.askRobots(lane, errand)

    queue.take()
    const obstacle = lane.obstacleTo(errand, now)
    if (!obstacle) lane.onRequest(now)
    lane.recount(now)
    if (obstacle) {
      this.scheduler.review(lane, now)
      return this.settle(errand, obstacle)
    }
    const worker = this.crew.take()
    this.scheduler.begin(lane, now)
    errand.requests++
    errand.startedAt ??= now
    this.downloader.start(errand, new Trip(errand, lane, worker, this.listener))
    if (errand.task) this.options.onStart?.(errand.task, worker, lane.origin)
  }

  private askRobots(lane: Lane<Kind>, first: Errand<Kind>): void {
    const check = new RobotsCheck(lane, first)
    check.onOutcome = ({ problem }) => {
      for (const errand of check.conclude(problem, this.downloader.userAgent)) this.settle(errand, problem)
      this.review(lane)
    }
    this.enqueue(check, true)
  }

  /** A request that waits for the DNS lends its worker meanwhile, so that dead names delay no other. */
  private setAside(trip: Trip<Kind>): () => Promise<void> {
    if (this.options.retries === 'off') return async () => {}
    this.guarded(() => this.crew.release(trip.worker))
    return async () => {
      trip.worker = await new Promise<number>((resolve) => this.guarded(() => this.crew.whenFree(resolve)))
    }
  }

  private onHead({ errand, lane, level }: Trip<Kind>, head: Head): Sink | undefined {
    if (!isSuccess(head)) return undefined
    lane.receiving++
    if (!errand.task) return (errand as RobotsCheck<Kind>).openSink()
    const { limit } = lane
    this.scheduler.policy.onAccepted?.(lane, level)
    if (lane.limit !== limit) this.review(lane)
    const { status, headers, isPublic } = head
    return this.options.openSink?.(errand.task, { status, headers, isPublic, finalUrl: errand.url }) ?? discardSink
  }

  private onReply(trip: Trip<Kind>, reply: Reply): void {
    const { errand, lane, worker } = trip
    const { head, timings } = reply
    const isAccepted = head !== undefined && isSuccess(head)
    const location = head && isRedirect(head.status) ? headerOf(head, 'location') : undefined
    if (head && !isAccepted && location === undefined) reply.problem = causeOfStatus(head.status)
    const { problem } = reply

    if (isAccepted) lane.receiving--
    if (head && !(problem && mayPass(problem))) this.retryPolicy.onServed(errand, lane, timings.start, trip.level)
    if (!problem && isAccepted && errand.task) this.scheduler.measure(lane, timings.end - timings.start, reply.bytes)
    // Only its answer proves that the server has seen a request, so the delay runs from there.
    if (lane.rules?.crawlDelaySeconds) lane.restUntil(timings.firstByte + lane.rules.crawlDelaySeconds * 1000)
    this.crew.release(worker)
    lane.recount(timings.end)
    this.scheduler.end(lane, timings.end)
    if (errand.task) this.options.onReply?.(errand.task, worker, reply, lane.origin)

    const written = problem ? undefined : trip.sink?.written
    if (written) void written.then((late) => this.guarded(() => this.conclude(trip, late, reply)))
    else if (location === undefined || problem) this.conclude(trip, problem, reply)
    else this.follow(errand, location, reply)
  }

  private conclude(trip: Trip<Kind>, problem: Problem | undefined, reply: Reply): void {
    const { errand, lane, level } = trip
    if (!problem) return this.settle(errand, undefined, reply)
    if (this.excuse(errand, problem, reply)) return
    if (!mayPass(problem)) return this.settle(errand, problem, reply)
    const { head, timings } = reply
    // A host that turns connections away while it serves others of ours is full, not down.
    const isFull = !head && isTurnedAway(problem) && lane.receiving > 0
    const isRefusal = isFull || problem.code === 'http-refused'
    const waitSeconds = (isRefusal && lane.isPolite && head && retryAfterSeconds(head)) || 0
    const failure = { errand, lane, problem, start: timings.start, level, isRefusal, waitSeconds }
    const cause = this.retryPolicy.onFailed(failure, performance.now())
    this.review(lane)
    if (cause) this.settle(errand, cause, reply)
  }

  /** Puts an errand back, with nothing held against it or its host, if this machine caused its failure. */
  private excuse(errand: Errand<Kind>, problem: Problem, { timings }: Reply): boolean {
    const { retries, onDiskFull } = this.options
    if (problem.code === 'disk-full' && onDiskFull) {
      this.pause()
      onDiskFull(problem)
      this.enqueue(errand, true)
      return true
    }
    if (retries === 'off') return false
    if (problem.code === 'local-limit') {
      // A download takes a socket and a file, and the connections kept for later take the rest.
      this.workers = Math.max(1, Math.min(this.crew.size, Math.floor(this.downloader.dialer.sockets.size / 3)))
      this.downloader.idle.lowerLimit(this.crew.size)
    } else if (!/^(deadline-passed|read-timeout)$/.test(problem.code) || timings.start >= this.crew.cutAt) return false
    if (errand.excuses++ >= maxExcuses) return false
    this.after(50, () => this.enqueue(errand, true))
    return true
  }

  private follow(errand: Errand<Kind>, location: string, reply: Reply): void {
    const link = linkIn(location, errand.url)
    if (!link) return this.settle(errand, { code: 'redirect-invalid' }, reply)
    if (link === errand.url || !errand.mayRedirect) return this.settle(errand, { code: 'redirect-loop' }, reply)
    errand.redirect(link, reply.head?.isPublic ?? true)
    if (errand.task && this.options.mayFollow?.(errand.task, errand.url) === false)
      return this.settle(errand, { code: 'redirect-outside', values: { host: hostOf(originOf(errand.url)) } }, reply)
    this.enqueue(errand, true)
  }

  private settle(errand: Errand<Kind>, problem: Problem | undefined, reply: Reply = unsent()): void {
    const outcome = errand.outcome(problem, reply)
    if (errand.task) {
      this.unfinished--
      this.options.onOutcome?.(errand.task, outcome)
    }
    errand.onOutcome?.(outcome)
    if (this.unfinished > 0) return
    this.drained?.resolve()
    this.drained = undefined
  }
}
