import { type Problem, ProblemError } from '../../../shared/problem.ts'
import { causeOfStatus } from '../download/causes.ts'
import { Downloader } from '../download/downloader.ts'
import { discardSink, type Head, headerOf, type Reply, type Sink } from '../download/message.ts'
import { detached, hostOf, originOf } from '../download/target.ts'
import { toLink } from '../lists/link.ts'
import { maxRobotsRedirects } from '../robots/rules.ts'
import { policies } from '../scheduling/policies.ts'
import { Scheduler } from '../scheduling/scheduler.ts'
import { Errand, maxRedirects } from './errand.ts'
import { Lane } from './lane.ts'
import { RobotsCheck } from './robots-check.ts'
import { skipping, weigh } from './setbacks.ts'
import type { Outcome, PoolOptions, Task } from './task.ts'
import { isRedirect, isSuccess, Trip, type TripListener } from './trip.ts'

const maxHosts = 1_000_000
/** Tasks settled with no request before the event loop gets a turn. */
const maxStepsAtOnce = 2000

/** The worker pool of every crawl and experiment. It must be closed. */
export class WorkerPool<Kind extends Task = Task> {
  /** By origin. */
  readonly hosts = new Map<string, Lane<Kind>>()
  /** Requests under way, and the most that there may be, which falls if this machine cannot keep up. */
  active = 0
  workers: number
  /** Tasks without an outcome, announced ones included. */
  unfinished = 0
  isPaused = false
  isClosed = false
  private readonly options: PoolOptions<Kind>
  private readonly downloader: Downloader
  private readonly scheduler: Scheduler<Lane<Kind>>
  private readonly freeWorkers: number[] = []
  private readonly timers = new Set<NodeJS.Timeout>()
  private readonly fetches = new Set<() => void>()
  private wakeAt = Infinity
  private isPumpDue = false
  private drained: PromiseWithResolvers<void> | undefined
  private crash: { error: unknown } | undefined
  private readonly listener: TripListener<Kind> = {
    onHead: (trip, head) => this.onHead(trip, head),
    onBytes: ({ errand, lane }, count) => {
      lane.bytes += count
      if (errand.task) this.options.onBytes?.(errand.task, count, lane.origin)
    },
    onReply: (trip, reply) => this.guarded(() => this.onReply(trip, reply)),
  }

  constructor(options: PoolOptions<Kind>) {
    const { workers, scheduler, network = {}, signal } = options
    this.options = options
    this.workers = workers
    this.downloader = new Downloader(network, Math.max(256, 2 * workers))
    this.scheduler = new Scheduler(typeof scheduler === 'string' ? policies[scheduler](workers) : scheduler)
    if (signal?.aborted) this.close()
    else signal?.addEventListener('abort', this.close)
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
    lane.expected += count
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
    lane.recount()
    this.scheduler.review(lane, performance.now())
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
    this.timers.forEach(clearTimeout)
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
    const timer = setTimeout(() => {
      this.timers.delete(timer)
      this.guarded(action)
    }, milliseconds)
    this.timers.add(timer)
  }

  private enqueue(errand: Errand<Kind>, isUrgent: boolean): void {
    const lane = this.hostAt(errand.origin)
    lane.put(errand, isUrgent)
    this.review(lane)
  }

  private pump(): void {
    for (let steps = 0; this.active < this.workers && !this.isPaused && !this.isClosed; steps++) {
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
    this.after(Math.max(0, time - now), () => (this.wakeAt = Infinity))
  }

  private serve(lane: Lane<Kind>, now: number): void {
    const errand = lane.next
    if (!errand) return this.refill(lane)
    const isClosed = lane.closedUntil > now
    if (!isClosed && errand.task && lane.isPolite && !lane.rules) return this.askRobots(lane, errand)

    lane.take()
    const isForbidden = !isClosed && errand.task && lane.rules?.allows(errand.path) === false
    if (isClosed || isForbidden) {
      this.scheduler.review(lane, now)
      return this.settle(errand, isClosed ? lane.closedBy : { code: 'robots-disallowed' })
    }
    // Workers are numbered as needed, so the busy and the free together are always 0 to n − 1.
    const worker = this.freeWorkers.pop() ?? this.active
    this.active++
    if (lane.gap > 0) lane.restUntil(now + lane.gap)
    this.scheduler.begin(lane, now)
    errand.requests++
    errand.startedAt ??= now
    this.downloader.start(errand, new Trip(errand, lane, worker, this.listener))
    if (errand.task) this.options.onStart?.(errand.task, worker, lane.origin)
  }

  private refill(lane: Lane<Kind>): void {
    const tasks = this.options.refill?.(lane.origin) ?? []
    if (tasks.length === 0 || tasks.length > lane.expected) throw new Error(`${lane.origin} was refilled wrongly`)
    lane.expected -= tasks.length
    for (const task of tasks) lane.put(new Errand(task, task), false)
  }

  private askRobots(lane: Lane<Kind>, first: Errand<Kind>): void {
    const check = new RobotsCheck(lane, first)
    check.onOutcome = (outcome) => {
      const problem = check.conclude(outcome, this.downloader.userAgent)
      for (let errand; problem && (errand = lane.next)?.publicOnly;) {
        lane.take()
        this.settle(errand, problem)
      }
      this.review(lane)
    }
    lane.isAskingRobots = true
    this.enqueue(check, true)
  }

  private onHead({ errand, lane, level }: Trip<Kind>, head: Head): Sink | undefined {
    lane.failedRounds = 0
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
    if (!problem) lane.onSuccess()
    if (!problem && isAccepted && errand.task) this.scheduler.measure(lane, timings.end - timings.start, reply.bytes)
    // Only its answer proves that the server has seen a request, so the delay runs from there.
    if (lane.rules?.crawlDelaySeconds) lane.restUntil(timings.firstByte + lane.rules.crawlDelaySeconds * 1000)
    this.active--
    this.freeWorkers.push(worker)
    this.scheduler.end(lane, timings.end)
    if (errand.task) this.options.onReply?.(errand.task, worker, reply, lane.origin)

    const written = problem ? undefined : trip.sink?.written
    if (written) void written.then((late) => this.guarded(() => this.conclude(trip, late, reply)))
    else if (location === undefined || problem) this.conclude(trip, problem, reply)
    else this.follow(errand, location, reply)
  }

  private conclude(trip: Trip<Kind>, problem: Problem | undefined, reply: Reply): void {
    const { errand, lane } = trip
    const retryIn = problem && this.weigh(trip, problem, reply)
    if (problem) this.review(lane)
    if (retryIn === 0) this.enqueue(errand, true)
    else if (retryIn) this.after(retryIn, () => this.enqueue(errand, true))
    else this.settle(errand, problem, reply)
  }

  /** The milliseconds after which to try again, or nothing to give up. */
  private weigh({ errand, lane, level }: Trip<Kind>, problem: Problem, reply: Reply): number | undefined {
    const { retries, onDiskFull } = this.options
    if (problem.code === 'disk-full' && onDiskFull) {
      this.pause()
      onDiskFull(problem)
      return 0
    }
    if (problem.code !== 'local-limit' || retries === 'off')
      return weigh({ errand, lane, level, problem, reply }, retries, this.scheduler.policy)
    // A download takes a socket and a file, and the connections kept for later take the rest.
    this.workers = Math.max(1, Math.min(this.workers, Math.floor(this.downloader.dialer.sockets.size / 3)))
    this.downloader.idle.lowerLimit(this.workers)
    return errand.excuses++ < 20 ? 50 : undefined
  }

  private follow(errand: Errand<Kind>, location: string, reply: Reply): void {
    // Headers are read as Latin-1, and servers send UTF-8: each such byte is escaped as it came.
    const escaped = location.replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`)
    const link = toLink(escaped, errand.url)
    if (!link) return this.settle(errand, { code: 'redirect-invalid' }, reply)
    if (link === errand.url || errand.redirects >= (errand.task ? maxRedirects : maxRobotsRedirects))
      return this.settle(errand, { code: 'redirect-loop' }, reply)
    errand.redirect(link, reply.head?.isPublic ?? true)
    if (errand.task && this.options.mayFollow?.(errand.task, errand.url) === false)
      return this.settle(errand, { code: 'redirect-outside', values: { host: hostOf(originOf(errand.url)) } }, reply)
    this.enqueue(errand, true)
  }

  private settle(errand: Errand<Kind>, problem: Problem | undefined, reply: Reply = unsent()): void {
    const { head, bytes, timings } = reply
    const { url: finalUrl, requests } = errand
    const status = !problem ? 'saved' : skipping.has(problem.code) ? 'skipped' : 'failed'
    const startedAt = errand.startedAt ?? timings.start
    const outcome: Outcome = { status, problem, head, bytes, timings, finalUrl, startedAt, requests }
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

function unsent(): Reply {
  const now = performance.now()
  return { bytes: 0, timings: { start: now, resolved: now, connected: now, secured: now, firstByte: now, end: now } }
}
