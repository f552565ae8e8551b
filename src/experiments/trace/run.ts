import { discardSink, type Timings } from '#main/download/message.ts'
import { targetOf } from '#main/download/target.ts'
import { type Procedure, urlExperiment } from '#main/lab/conduct.ts'
import { BoundedSeries } from '#main/lab/session/bounded-series.ts'
import type { Session } from '#main/lab/session/session.ts'
import { extremes, rateOf, secondsSince, sizeChange } from '#main/lab/session/statistics.ts'
import { chooseHost, expectedFor, farAndFast, imageLasting } from '#main/lab/testbed-targets.ts'
import type { TestbedTruth } from '#shared/lab/testbed.ts'
import {
  type Finding,
  firstByteSeconds,
  type PhaseName,
  phaseNames,
  phaseSeconds,
  schema,
  type Settings,
  type TraceData,
  type TraceRow,
} from './settings.ts'

/** Looking up an address is no look-up: it only takes the time of preparing the socket. */
const isAddress = (origin: string): boolean => /\/\/([\d.]+|\[.*\])(:\d+)?$/.test(origin)

function phasesOf(timings: Timings, origin: string, offset: number): TraceRow['phases'] {
  const { start, resolved, connected, secured, firstByte, end } = timings
  const bounds = [start, isAddress(origin) ? start : resolved, connected, secured, firstByte, end]
  const phase = (name: PhaseName, index: number): TraceRow['phases'][number] => ({
    name,
    startSeconds: offset + (bounds[index] - start) / 1000,
    seconds: (bounds[index + 1] - bounds[index]) / 1000,
  })
  return phaseNames.map(phase).filter(({ seconds }) => seconds > 0)
}

function cpuSeconds(): number {
  const { user, system } = process.threadCpuUsage()
  return (user + system) / 1e6
}

/** One download for each size of read buffer, phase by phase. */
function setUp(session: Session, settings: Settings, url: string, truth?: TestbedTruth): Procedure<TraceData> {
  const rows: TraceRow[] = []
  const start = performance.now()
  const secondsLeft = (): number => settings.maxSeconds - secondsSince(start)

  async function download(bufferBytes: number): Promise<TraceRow> {
    const zeros = { bytes: 0, seconds: 0, bitsPerSecond: 0, reads: 0, cpuSeconds: 0 }
    const row: TraceRow = { bufferBytes, phases: [], points: [], ...zeros, complete: false }
    const series = new BoundedSeries<TraceRow['points'][number]>()
    const request = { start: 0, earlierSeconds: 0 }
    const cpuBefore = cpuSeconds()
    rows.push(row)
    const advance = (bytes: number): void => {
      row.bytes += bytes
      row.seconds = request.earlierSeconds + secondsSince(request.start)
      row.bitsPerSecond = rateOf(row.bytes, row.seconds)
      series.add({ seconds: row.seconds, bytes: row.bytes })
      row.points = series.points
    }
    const isInTime = await session.run(
      {
        workers: 1,
        isLight: true,
        seconds: secondsLeft(),
        network: { keepAlive: false, readBufferBytes: bufferBytes },
        onStart: () => (request.start = performance.now()),
        openSink() {
          advance(0)
          return discardSink
        },
        onBytes(_, count) {
          row.reads++
          advance(count)
        },
        onReply(probe, _worker, { timings }, origin) {
          row.phases.push(...phasesOf(timings, origin, request.earlierSeconds))
          request.earlierSeconds = (probe.milliseconds ?? 0) / 1000
        },
        onMeasure: (_, { bytes, seconds, bitsPerSecond, failure }, result) =>
          Object.assign(row, {
            bytes,
            seconds,
            bitsPerSecond,
            complete: !failure,
            expected: expectedFor(truth, result),
          }),
      },
      (pool) => pool.fetch({ url }),
    )
    row.cpuSeconds = cpuSeconds() - cpuBefore
    if (!isInTime) session.noteTimeLimit(settings.maxSeconds)
    return row
  }

  return {
    async run() {
      // A first look, cut at the first bytes, keeps robots.txt and this program's own start out of the phases.
      const glance = { workers: 1, isAside: true, openSink: () => ({ ...discardSink, write: () => false }) }
      await session.run({ ...glance, seconds: Math.min(3, secondsLeft() / 2) }, (pool) => pool.fetch({ url }))
      for (const bufferBytes of settings.buffers)
        if (session.isCancelled || !(await download(bufferBytes)).complete) break
    },
    fraction: () => rows.filter((row) => row.complete).length / settings.buffers.length,
    data: () => ({ url: targetOf(url).url, rows }),
    summarise: (data) => session.withLosses(summarise(data)),
  }
}

function summarise(data: TraceData): Finding[] {
  const rows = data.rows.filter((row) => row.complete)
  if (rows.length === 0) return []
  const [small, large] = extremes(rows, (row) => row.bufferBytes)
  const secondsIn = (name: PhaseName): number => phaseSeconds(large, name) ?? 0
  const [, phase] = extremes(phaseNames, secondsIn)
  const wait = firstByteSeconds(large) ?? large.seconds
  const findings: Finding[] = [
    { code: 'trace-whole', values: { bytes: large.bytes, seconds: large.seconds, rate: large.bitsPerSecond } },
    { code: 'trace-longest', values: { wait, phase, share: secondsIn(phase) / large.seconds } },
  ]
  const change = sizeChange(
    ...extremes(
      rows.map((row) => row.bytes),
      Number,
    ),
  )
  if (change) return [...findings, change]
  const figures = (name: string, row: TraceRow): Record<string, number> => ({
    [name]: row.bufferBytes,
    [`${name}Reads`]: row.reads,
    [`${name}Cpu`]: row.cpuSeconds,
    [`${name}Rate`]: row.bitsPerSecond,
  })
  if (small.bufferBytes !== large.bufferBytes)
    findings.push({ code: 'trace-buffers', values: { ...figures('small', small), ...figures('large', large) } })
  return findings
}

export default urlExperiment(schema, setUp, {
  pick: (testbed, { testbedHost }) => imageLasting(testbed, chooseHost(testbed, testbedHost, farAndFast), 0.6),
  secure: true,
})
