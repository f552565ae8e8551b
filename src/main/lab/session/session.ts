import { setTimeout as sleep } from 'node:timers/promises'
import { CauseGroups } from '#main/download/cause-groups.ts'
import { discardSink } from '#main/download/message.ts'
import type { Meter } from '#main/download/meter.ts'
import type { PoolOptions } from '#main/download/pool/options.ts'
import { WorkerPool } from '#main/download/pool/pool.ts'
import type { PoolHost } from '#main/download/pool/pool-host.ts'
import type { Task, TaskResult } from '#main/download/pool/task.ts'
import type { NetworkSettings } from '#main/download/settings.ts'
import { originOf, targetOf } from '#main/download/target.ts'
import { type FailureGroup, type Finding, politePerHost } from '#shared/lab/run.ts'
import type { Problem } from '#shared/problem.ts'
import { LimitWatch, sampleMilliseconds } from './limit-watch.ts'
import { SilentHosts } from './silent-hosts.ts'
import { rateOf, sum } from './statistics.ts'

export interface Probe extends Task {
  /** The time of its requests so far. Waits that politeness asked for between redirects are left out. */
  milliseconds?: number
  /** Whether its latest request was answered with the file, rather than with an error page or a redirect. */
  isAccepted?: boolean
}

export interface Measure {
  /** Of the file, as they travelled. */
  bytes: number
  seconds: number
  firstByteSeconds: number
  bitsPerSecond: number
  failure?: { status: FailureGroup['status']; problem: Problem }
}

type PoolChoices = 'scheduler' | 'network' | 'mayFollow' | 'openSink' | 'refill' | 'onStart' | 'onReply'

export interface Plan<Kind extends Probe> extends Partial<Pick<PoolOptions<Kind>, PoolChoices>> {
  workers: number
  /** Everything is ended after this long. */
  seconds: number
  /** Not part of the measurement: its downloads and failures are not counted. */
  isAside?: boolean
  /** One request at a time is no load, so a cut or a silence is then a failure and not a refusal. */
  isLight?: boolean
  /** In place of the session's. */
  isFree?: SessionOptions['isFree']
  /** These two are given the bytes of files as they are read, and never those of error pages or redirects. */
  meter?: Meter
  onBytes?: (probe: Kind, count: number) => void
  onMeasure?: (probe: Kind, measure: Measure, result: TaskResult) => void
}

export interface Controls {
  /** Sleeps, and tells whether the run is still on. */
  wait(milliseconds: number): Promise<boolean>
  /** Ends the run, with whatever is under way. */
  stop(): void
}

export interface SessionOptions {
  signal: AbortSignal
  network: NetworkSettings
  /** Whether a host is the user's to load: it then has no cap, and its robots.txt is not asked. */
  isFree: (hostname: string) => boolean
}

/** From a host that has served us, these mean that it is full rather than broken. */
const signsOfLoad = /^(connection-refused|connection-reset|connect-timeout|read-timeout)$/
/** A limit is worth a note once it has held for this share of the run. */
const notableShare = 0.1
/** Starting many connections always keeps the processor busy for a moment. */
const notableCpuShare = 0.25
const robotsPlan = { workers: 64, seconds: 3 }

/** What the runs of one experiment share: the safety rules, the counts, and the watch on limits. */
export class Session {
  readonly options: SessionOptions
  readonly watch = new LimitWatch()
  /** An experiment may add its own. */
  readonly remarks: Finding<string>[] = []
  downloads = 0
  errorPageBytes = 0
  private askedAhead = new Set<string>()
  private readonly silent = new SilentHosts()
  private readonly groups = new CauseGroups<FailureGroup>()
  /** What earlier runs learned of hosts, so that a new pool neither forgets a pause nor asks for robots.txt again. */
  private readonly standings = new Map<string, Pick<PoolHost<Probe>, 'rules' | 'cap' | 'notBefore' | 'askedUntil'>>()

  constructor(options: SessionOptions) {
    this.options = options
  }

  get isCancelled(): boolean {
    return this.options.signal.aborted
  }

  /** Whether pauses that servers asked for have held the experiment back. */
  get isPaced(): boolean {
    return this.watch.counts.pauses > notableShare * this.watch.counts.samples
  }

  get isCpuBound(): boolean {
    return this.watch.counts.cpu > Math.max(1, notableCpuShare * this.watch.counts.samples)
  }

  get failures(): FailureGroup[] {
    return this.groups.list()
  }

  get notes(): Finding<string>[] {
    const { samples, cpu, hostCap } = this.watch.counts
    const local = this.failures.find(({ problem }) => problem.code === 'local-limit')
    const notes = [...this.remarks, ...this.silent.findings]
    if (hostCap > notableShare * samples) notes.push({ code: 'host-cap', values: { limit: politePerHost } })
    if (this.isPaced) notes.push({ code: 'crawl-delay' })
    if (this.isCpuBound) notes.push({ code: 'cpu-limit', values: { share: cpu / samples } })
    if (local) notes.push({ code: 'local-limit', values: { count: local.count } })
    if (this.isCancelled) notes.push({ code: 'cancelled' })
    return notes
  }

  /** A summary, with what did not arrive. It stays empty where nothing did. */
  withLosses(findings: Finding<string>[]): Finding<string>[] {
    if (findings.length === 0) return findings
    const { downloads, errorPageBytes: bytes, failures } = this
    const [failed, refused, skipped] = (['failed', 'refused', 'skipped'] as const).map((status) =>
      sum(failures.filter((group) => group.status === status).map(({ count }) => count)),
    )
    const count = failed + refused + skipped
    const losses: Finding[] = []
    if (count > 0)
      losses.push({ code: 'losses', values: { count, total: downloads + count, failed, refused, skipped } })
    if (bytes > 0) losses.push({ code: 'error-pages', values: { bytes } })
    return [...findings, ...losses]
  }

  /** Gives `drive` a pool of the one download path. Tells whether it ended before the time limit and any Cancel. */
  async run<Kind extends Probe>(
    { seconds, isAside, isLight, isFree = this.options.isFree, meter, onBytes, onMeasure, ...plan }: Plan<Kind>,
    drive: (pool: WorkerPool<Kind>, controls: Controls) => Promise<unknown>,
  ): Promise<boolean> {
    const isPolite = (origin: string): boolean => !isFree(new URL(origin).hostname)
    const stop = new AbortController()
    const signal = AbortSignal.any([this.options.signal, stop.signal])
    const pool: WorkerPool<Kind> = new WorkerPool<Kind>({
      scheduler: 'round-robin',
      ...plan,
      signal,
      retries: 'off',
      perHost: (origin) => (isPolite(origin) ? politePerHost : Infinity),
      isPolite,
      network: { ...this.options.network, deadlineSeconds: Infinity, ...plan.network },
      openSink(probe, response) {
        probe.isAccepted = true
        return plan.openSink?.(probe, response) ?? discardSink
      },
      onBytes(probe, count) {
        meter?.add(count)
        onBytes?.(probe, count)
      },
      onReply: (probe, worker, reply, origin) => {
        probe.milliseconds = (probe.milliseconds ?? 0) + reply.timings.end - reply.timings.start
        if (reply.problem && !probe.isAccepted && !isAside) this.errorPageBytes += reply.bytes
        if (!isAside) this.silent.onReply(origin)
        plan.onReply?.(probe, worker, reply, origin)
      },
      onResult: (probe, result) => {
        const measure = measureOf(probe, result, !isLight && hasServed(pool, result))
        if (!isAside) this.count(probe, measure)
        onMeasure?.(probe, measure, result)
      },
    })
    for (const [origin, standing] of this.standings) Object.assign(pool.hostAt(origin), standing)

    const deadline = setTimeout(() => stop.abort('late'), seconds * 1000)
    const sampling = setInterval(() => {
      meter?.sample()
      if (!isAside) this.watch.sample(pool)
      // A list that has an end waits for each of its links.
      if (plan.refill) this.silent.sample(pool)
    }, sampleMilliseconds)
    const wait: Controls['wait'] = async (milliseconds) =>
      (await sleep(milliseconds, true, { signal }).catch(() => false)) && !pool.isClosed
    try {
      await drive(pool, { wait, stop: () => stop.abort() })
      await pool.drain()
      return stop.signal.reason !== 'late' && !this.isCancelled
    } finally {
      clearTimeout(deadline)
      clearInterval(sampling)
      meter?.sample()
      stop.abort()
      for (const [origin, { rules, cap, notBefore, askedUntil }] of pool.hosts)
        if (rules) this.standings.set(origin, { rules, cap, notBefore, askedUntil })
    }
  }

  /** Asks for robots.txt before the clock starts. Otherwise the first host to answer would get all the workers. */
  async askRobots(origins: string[]): Promise<void> {
    const polite = origins.filter((origin) => !this.options.isFree(new URL(origin).hostname))
    await this.run({ ...robotsPlan, isAside: true }, async (pool, { wait, stop }) => {
      for (const origin of polite) pool.add({ url: `${origin}/robots.txt` })
      const isAwaited = (host: PoolHost<Probe>): boolean => !host.rules && host.queued + host.active > 0
      while (pool.hosts.values().some(isAwaited)) if (!(await wait(10))) break
      stop()
    })
    this.askedAhead = new Set(this.standings.keys())
  }

  /** Has the next run ask for robots.txt wherever the first had to, so that they start alike. Pauses are kept. */
  forgetRobots(): void {
    for (const [origin, standing] of this.standings) if (!this.askedAhead.has(origin)) standing.rules = undefined
  }

  /** Notes a run that did not reach its end, unless Cancel is the reason. */
  noteTimeLimit(seconds: number): void {
    if (!this.isCancelled && !this.remarks.some(({ code }) => code === 'time-limit'))
      this.remarks.push({ code: 'time-limit', values: { seconds } })
  }

  /** The first request of a process also compiles its parser. Elsewhere, the request for robots.txt takes that cost. */
  async warmUp(url: string): Promise<void> {
    const { origin } = targetOf(url)
    if (this.options.isFree(new URL(origin).hostname))
      await this.run({ workers: 1, seconds: 1, isAside: true }, (pool) => pool.fetch({ url: `${origin}/robots.txt` }))
  }

  private count({ url }: Probe, { failure }: Measure): void {
    if (!failure) return void this.downloads++
    this.groups.add({ ...failure, count: 1, exampleUrl: targetOf(url).url })
  }
}

function hasServed<Kind extends Probe>(pool: WorkerPool<Kind>, { finalUrl }: TaskResult): boolean {
  const host = pool.hosts.get(originOf(finalUrl))
  return !!host && host.done + host.receiving > 0
}

function measureOf({ milliseconds = 0, isAccepted }: Probe, result: TaskResult, mayBeFull: boolean): Measure {
  const { timings, problem } = result
  const bytes = isAccepted ? result.bytes : 0
  const seconds = milliseconds / 1000
  const firstByteSeconds = seconds - (timings.end - timings.firstByte) / 1000
  const measure: Measure = { bytes, seconds, firstByteSeconds, bitsPerSecond: rateOf(bytes, seconds) }
  if (!problem) return measure
  const isRefusal = problem.code === 'http-refused' || (mayBeFull && signsOfLoad.test(problem.code))
  measure.failure = { problem, status: result.status === 'skipped' ? 'skipped' : isRefusal ? 'refused' : 'failed' }
  return measure
}
