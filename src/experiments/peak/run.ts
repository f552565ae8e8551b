import { discardSink } from '#main/download/message.ts'
import type { WorkerPool } from '#main/download/pool/pool.ts'
import { targetOf } from '#main/download/target.ts'
import { type Procedure, urlExperiment } from '#main/lab/conduct.ts'
import { BoundedSeries } from '#main/lab/session/bounded-series.ts'
import type { Controls, Plan, Session } from '#main/lab/session/session.ts'
import { secondsSince } from '#main/lab/session/statistics.ts'
import { chooseHost, imageLasting } from '#main/lab/testbed-targets.ts'
import { isLoopbackName } from '#shared/lab/operator.ts'
import type { Testbed, TestbedTruth } from '#shared/lab/testbed.ts'
import { type Attempt, errorCauseOf, isAccepted, isRefused, lifeOf, overlapsOf } from './attempts.ts'
import { conclude } from './conclusion.ts'
import { ConnectionCounter } from './counter.ts'
import { summarise } from './findings.ts'
import { PeakGuard, peakNetwork } from './guard.ts'
import { Inquiry } from './inquiry/inquiry.ts'
import { withLine } from './inquiry/line.ts'
import { refusalsOf } from './ramp.ts'
import { type Finding, type PeakData, schema, type Settings, type Strategy } from './settings.ts'

/** When a connection starts, as a share of the ramp, from its share of the connections. */
export const ramps: Record<Strategy, (share: number) => number> = {
  burst: () => 0,
  slow: (share) => share,
  incremental: Math.sqrt,
}
/** Between batches the event loop turns, so that Cancel is heard, and refusals before they pile up on a server. */
const batchSizes = { local: 128, remote: 32 }
const sampleMilliseconds = 50
/** A server that refuses everything is waited for as long as the downloads were, and at least this long. */
const leastOutageSeconds = 15

/** Opens ever more connections to one server, to find where it refuses. */
export function setUp(session: Session, settings: Settings, url: string, truth?: TestbedTruth): Procedure<PeakData> {
  const { connections, strategy, holdSeconds } = settings
  const rampSeconds = strategy === 'burst' ? 0 : settings.rampSeconds
  const guard = new PeakGuard(url, settings.operator)
  const counter = new ConnectionCounter(settings.windowSeconds)
  const series = new BoundedSeries<PeakData['points'][number]>()
  const attempts: Attempt[] = []
  const start = performance.now()
  const now = (): number => secondsSince(start)
  // The inquiry's trials are in no count, and would only draw out the charts.
  const sample = (): void => void (inquiry.hasBegunTrials || series.add({ seconds: now(), ...counter.countsAt(now()) }))
  const network = peakNetwork(session.options.network.lookup)
  // The guard has the last word on every host, so the rules for strangers have nobody to apply to.
  const common = { network, isFree: () => true, mayFollow: (_: unknown, link: string) => guard.admit(link) }
  const outageSeconds = Math.max(holdSeconds, leastOutageSeconds)
  const inquiry = new Inquiry({ attempts, isOver: () => isLoadOver }, outageSeconds)
  const rampStarted = Promise.withResolvers<void>()
  let isLoadOver = false
  let accepted = 0
  let probes = 0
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
      counter.onError((attempt.cause = errorCauseOf(failure.problem, accepted > 0)))
      if (attempt.cause !== 'local') guard.onAnswer(true)
      if (!guard.mustStop) return
      session.remarks.push({ code: 'stopped-at-refusals' } satisfies Finding)
      stopLoad()
    },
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
    rampStarted.resolve()
  }

  async function runLoad(): Promise<void> {
    try {
      if (!(await session.run(load, applyLoad))) session.noteTimeLimit(load.seconds)
      while (counter.active > 0) await new Promise(setImmediate)
    } finally {
      for (const attempt of attempts) if (attempt.acceptedAt === undefined) attempt.endedAt ??= now()
      sample()
      isLoadOver = true
      rampStarted.resolve()
    }
  }

  /** Only this machine is asked anything more once it has refused. */
  async function inquire(): Promise<void> {
    await rampStarted.promise
    // A redirect may yet lead the load to another machine, and must never lead the inquiry there.
    const plan = { ...common, mayFollow: (_: unknown, link: string) => isLoopbackName(new URL(link).hostname) }
    const seconds = holdSeconds + 6 * outageSeconds
    // The inquiry closes its own connections, and on the testbed none should end by itself on a busy machine.
    const inquiryUrl = truth ? url.replace(/[\d.]+$/, '120') : url
    const line = { url: inquiryUrl, start, seconds, plan, mayGoOn: () => guard.isLocal, onOpen: () => probes++ }
    if (guard.isLocal) await withLine(session, line, (opened) => inquiry.run(opened))
  }

  function firstRefusal(): PeakData['firstRefusal'] {
    const [first] = refusalsOf(attempts)
    if (!first || attempts.every(isRefused)) return undefined
    const { sentAt: seconds } = first
    // Those that were never answered may have been about to be refused.
    const serving = overlapsOf(attempts.filter(isAccepted).map(lifeOf))(seconds)
    return { seconds, connectionsPerSecond: counter.rateAt(seconds), serving }
  }

  return {
    async run() {
      sample()
      const sampling = setInterval(sample, sampleMilliseconds)
      await Promise.all([runLoad(), inquire()]).finally(() => clearInterval(sampling))
      const { maxOpen, errors } = counter.countsAt(now())
      if (errors === 0 && maxOpen < 0.9 * attempts.length && !session.isCancelled)
        session.remarks.push({ code: 'short-downloads', values: { maxOpen, connections } } satisfies Finding)
    },
    fraction() {
      const ramp = (attempts.length + attempts.filter(({ endedAt }) => endedAt).length) / (2 * connections)
      // The inquiry's length is not known beforehand.
      const trials = inquiry.hasBegunTrials ? 1 - 0.9 ** (now() - series.points[series.points.length - 1].seconds) : 0
      return 0.6 * ramp + 0.4 * trials
    },
    data: (isFinal) => ({
      url: targetOf(url).url,
      ...counter.countsAt(now()),
      accepted,
      probes,
      firstRefusal: firstRefusal(),
      ...(isFinal
        ? conclude(attempts, inquiry, {
            isLocal: guard.isLocal,
            isCancelled: session.isCancelled,
            connections,
            rampSeconds,
          })
        : { verdict: inquiry.hasBegunTrials ? 'inquiring' : undefined, limit: null }),
      points: series.points,
    }),
    summarise,
  }
}

/** A small image sent slowly keeps its connection open past the ramp, at no cost to the link or the processor. */
function pick(testbed: Testbed, { testbedHost, strategy, rampSeconds }: Settings): string {
  const host = chooseHost(testbed, testbedHost, ({ maxConnections }) => Math.min(maxConnections ?? 0, 700))
  return `${imageLasting(testbed, host, 0)}?seconds=${strategy === 'burst' ? 5 : rampSeconds + 2}`
}

export default urlExperiment(schema, setUp, { pick })
