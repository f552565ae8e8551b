import type { TaskResult } from '#main/download/pool/task.ts'
import { hostOf, originOf, targetOf } from '#main/download/target.ts'
import { listExperiment, type Procedure } from '#main/lab/conduct.ts'
import type { Measure, Probe, Session } from '#main/lab/session/session.ts'
import { expectedFor, firstOfEachHost } from '#main/lab/testbed-targets.ts'
import type { Expected, TestbedTruth } from '#shared/lab/testbed.ts'
import { summarise } from './findings.ts'
import { type Delivery, serverOf } from './servers.ts'
import { type Finding, schema, type Settings, type SurveyData, type SurveyRow } from './settings.ts'

const rowsInProgress = 500

function rowOf(link: string, { failure, ...measure }: Measure): SurveyRow {
  const { url, origin } = targetOf(link)
  const row = { url, host: hostOf(origin), ...measure }
  return failure ? { ...row, firstByteSeconds: null, bitsPerSecond: null, problem: failure.problem } : row
}

function deliveryOf(
  { finalUrl, bytes, timings: { start, firstByte, end } }: TaskResult,
  expected?: Expected,
): Delivery {
  const [firstByteSeconds, seconds] = [(firstByte - start) / 1000, (end - start) / 1000]
  return { host: hostOf(originOf(finalUrl)), bytes, firstByteSeconds, seconds, expected }
}

/** Each link once, on a connection of its own. */
function setUp(
  session: Session,
  { workers, maxSeconds }: Settings,
  urls: string[],
  truth?: TestbedTruth,
): Procedure<SurveyData> {
  const ended: { place: number; row: SurveyRow; delivery?: Delivery }[] = []
  const isAlone = workers === 1 || urls.length === 1
  return {
    async run() {
      await session.warmUp(urls[0])
      const isInTime = await session.run<Probe & { place: number }>(
        {
          workers,
          isLight: isAlone,
          seconds: maxSeconds,
          network: { keepAlive: false },
          onMeasure({ url, place }, measure, result) {
            const delivery = measure.failure ? undefined : deliveryOf(result, expectedFor(truth, result))
            ended.push({ place, row: rowOf(url, measure), delivery })
          },
        },
        async (pool) => urls.forEach((url, place) => pool.add({ url, place })),
      )
      if (!isInTime) session.noteTimeLimit(maxSeconds)
      if (!isAlone) session.remarks.push({ code: 'shared-link', values: { workers } } satisfies Finding)
    },
    fraction: () => ended.length / urls.length,
    data(isFinal) {
      const shown = ended.slice(0, isFinal ? Infinity : rowsInProgress).sort((a, b) => a.place - b.place)
      const byHost = Map.groupBy(
        shown.flatMap(({ delivery }) => delivery ?? []),
        ({ host }) => host,
      )
      const servers = [...byHost].map(([host, own]) => serverOf(host, own, isAlone))
      return { links: urls.length, rows: shown.map(({ row }) => row), servers }
    },
    summarise: (data) => session.withLosses(summarise(data, session.isCpuBound)),
  }
}

export default listExperiment(schema, setUp, { pick: (testbed) => firstOfEachHost(testbed, 1) })
