import type * as z from 'zod'
import type { PeakData, peakSchema, Strategy } from '../../../../shared/lab/experiments/peak.ts'
import { discardSink } from '../../download/message.ts'
import { targetOf } from '../../download/target.ts'
import type { WorkerPool } from '../../pool/pool.ts'
import { BoundedSeries } from '../session/bounded-series.ts'
import type { Controls, Experiment, Plan, Session } from '../session/session.ts'
import { secondsSince } from '../session/statistics.ts'
import { type Attempt, errorCauseOf, limitsOf, refusalsOf } from './attempts.ts'
import { ConnectionCounter } from './counter.ts'
import { PeakGuard, peakNetwork } from './guard.ts'
import { Inquiry } from './inquiry.ts'
import { summarise } from './summary.ts'

/** When a connection starts, as a share of the ramp, from its share of the connections. */
const ramps: Record<Strategy, (share: number) => number> = {
  burst: () => 0,
  slow: (share) => share,
  incremental: Math.sqrt,
}
/** Between batches the event loop turns, so that Cancel is heard, and refusals before they pile up on a server. */
const batchSizes = { local: 128, remote: 32 }
const sampleMilliseconds = 50

/** Opens ever more connections to one server, to find where it refuses. */
export function peak(session: Session, settings: z.output<typeof peakSchema>, url: string): Experiment<PeakData> {
  const { connections, strategy, holdSeconds } = settings
  const rampSeconds = strategy === 'burst' ? 0 : settings.rampSeconds
  const guard = new PeakGuard(url, settings.operator)
  const counter = new ConnectionCounter(settings.windowSeconds)
  const series = new BoundedSeries<PeakData['points'][number]>()
  const attempts: Attempt[] = []
  const start = performance.now()
  const now = (): number => secondsSince(start)
  const sample = (): void => series.add({ seconds: now(), ...counter.countsAt(now()) })
  const network = peakNetwork(session.options.network.lookup)
  // The guard has the last word on every host, so the rules for strangers have nobody to apply to.
  const common = { network, isFree: () => true, mayFollow: (_: unknown, link: string) => guard.admit(link) }
  const inquiry = new Inquiry(attempts, probe, now)
  let accepted = 0
  let stopLoad = (): void => {}

  const load: Plan<Attempt> = {
    ...common,
    workers: connections,
    seconds: rampSeconds + holdSeconds,
    network: { ...network, onSocket: (event) => counter.onSocket(event, now()) },
    onStart: (attempt) => (attempt.sentAt = now()),
    onReply: (attempt, _, { timings }) => (attempt.sentAt = (timings.secured - start) / 1000),
    openSink(attempt) {
      attempt.acceptedAt = now()
      accepted++
      guard.onAnswer(false)
      return discardSink
    },
    onMeasure(attempt, { failure }) {
      attempt.endedAt = now()
      if (!failure) return
      attempt.isIgnored = failure.problem.code === 'read-timeout' && attempt.acceptedAt === undefined
      counter.onError((attempt.cause = errorCauseOf(failure.problem, accepted > 0)))
      if (attempt.cause !== 'local') guard.onAnswer(true)
      if (!guard.mustStop) return
      session.remarks.push({ code: 'stopped-at-refusals' })
      stopLoad()
    },
  }

  /** One request apart from the load. Tells whether the server takes it. */
  async function probe(): Promise<boolean> {
    let isAccepted = false

    const openSink: Plan<Attempt>['openSink'] = () => {
      isAccepted = true
      return { ...discardSink, write: () => false }
    }
    await session.run<Attempt>(
      { ...common, workers: 1, seconds: settings.connectSeconds + settings.idleSeconds, isAside: true, openSink },
      (pool) => pool.fetch({ url, sentAt: now() }),
    )
    return isAccepted
  }

  async function applyLoad(pool: WorkerPool<Attempt>, controls: Controls): Promise<void> {
    stopLoad = controls.stop
    for (let index = 0; index < connections; index++) {
      const batchSize = guard.isLocal ? batchSizes.local : batchSizes.remote
      const early = ramps[strategy](index / connections) * rampSeconds - now()
      if ((early > 0 || index % batchSize === 0) && !(await controls.wait(Math.max(0, early * 1000)))) return
      attempts.push({ url, sentAt: now() })
      pool.add(attempts[index])
    }
    if (guard.isLocal) await inquiry.duringLoad(() => pool.unfinished, controls)
  }

  /** Says what the counts cannot settle. */
  function remark(): void {
    const limits = limitsOf(attempts)
    const { maxOpen, errors } = counter.countsAt(now())
    if (errors === 0 && maxOpen < 0.9 * attempts.length && !session.isCancelled)
      session.remarks.push({ code: 'short-downloads', values: { maxOpen, connections } })
    if (!limits || limits.isRateLimit || inquiry.hasRoomAtLimit) return
    const [first] = refusalsOf(attempts)
    if (inquiry.ban) session.remarks.push({ code: 'ban-hides-cause', values: { rate: limits.perSecond } })
    else if (inquiry.hasRoomAtLimit === undefined && !first.isIgnored && first.sentAt < attempts[0].sentAt + 1)
      session.remarks.push({ code: 'rate-or-number' })
  }

  return {
    async run() {
      sample()
      const sampling = setInterval(sample, sampleMilliseconds)
      try {
        const wasCut = !(await session.run(load, applyLoad))
        if (wasCut) session.noteTimeLimit(load.seconds)
        while (counter.active > 0) await new Promise(setImmediate)
        // A ban is told by a request that would have been served before.
        if (guard.isLocal && accepted > 0 && limitsOf(attempts)) {
          const watch = { workers: 1, seconds: holdSeconds, isAside: true }
          await session.run(watch, (_, controls) => inquiry.afterLoad(wasCut, controls))
        }
        remark()
      } finally {
        clearInterval(sampling)
        sample()
      }
    },
    fraction: () => (attempts.length + attempts.filter(({ endedAt }) => endedAt).length) / (2 * connections),
    data() {
      const limits = limitsOf(attempts)
      const isRate = limits?.isRateLimit || inquiry.hasRoomAtLimit
      const seconds = limits && refusalsOf(attempts)[0].sentAt
      return {
        url: targetOf(url).url,
        ...counter.countsAt(now()),
        accepted,
        probes: inquiry.probes,
        ban: inquiry.ban,
        limit: limits && !isRate ? limits.serving : null,
        rateLimit: isRate ? limits?.perSecond : undefined,
        firstRefusal: seconds === undefined ? undefined : { seconds, connectionsPerSecond: counter.rateAt(seconds) },
        points: series.points,
      }
    },
    summarise,
  }
}
