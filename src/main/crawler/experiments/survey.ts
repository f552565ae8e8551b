import type * as z from 'zod'
import type { ServerRow, SurveyData, SurveyRow, surveySchema } from '../../../shared/lab/experiments/survey.ts'
import type { Finding } from '../../../shared/lab/findings.ts'
import { hostOf, targetOf } from '../download/target.ts'
import type { Experiment, Measure, Probe, Session } from './session/session.ts'
import { explainedShare, extremes, mean, rateOf, sum } from './session/statistics.ts'

const rowsInProgress = 500

function rowOf(link: string, { failure, ...measure }: Measure): SurveyRow {
  const { url, origin } = targetOf(link)
  const row = { url, host: hostOf(origin), ...measure }
  return failure ? { ...row, firstByteSeconds: null, bitsPerSecond: null, problem: failure.problem } : row
}

function serversOf(rows: SurveyRow[]): ServerRow[] {
  const whole = rows.filter((row) => !row.problem)
  return [...Map.groupBy(whole, (row) => row.host)].map(([host, own]) => {
    const bytes = sum(own.map((row) => row.bytes))
    const seconds = mean(own.map((row) => row.seconds))
    const firstByteSeconds = mean(own.map((row) => row.firstByteSeconds ?? 0))
    const downloads = own.length
    return { host, downloads, bytes, seconds, firstByteSeconds, bitsPerSecond: rateOf(bytes, seconds * downloads) }
  })
}

/** Each link once, on a connection of its own. */
export function survey(
  session: Session,
  { workers, maxSeconds }: z.output<typeof surveySchema>,
  urls: string[],
): Experiment<SurveyData> {
  const ended: { place: number; row: SurveyRow }[] = []
  return {
    async run() {
      await session.warmUp(urls[0])
      const isInTime = await session.run<Probe & { place: number }>(
        {
          workers,
          seconds: maxSeconds,
          network: { keepAlive: false },
          onMeasure: ({ url, place }, measure) => ended.push({ place, row: rowOf(url, measure) }),
        },
        async (pool) => urls.forEach((url, place) => pool.add({ url, place })),
      )
      if (!isInTime) session.noteTimeLimit(maxSeconds)
    },
    fraction: () => ended.length / urls.length,
    data(isFinal) {
      const shown = ended.slice(0, isFinal ? Infinity : rowsInProgress)
      const rows = shown.sort((a, b) => a.place - b.place).map(({ row }) => row)
      return { links: urls.length, rows, servers: serversOf(rows) }
    },
    summarise,
  }
}

function summarise({ links, rows, servers }: SurveyData): Finding[] {
  const whole = rows.filter((row) => !row.problem)
  if (whole.length === 0) return []
  const sizes = whole.map((row) => row.bytes)
  const times = whole.map((row) => row.seconds)
  const [[smallest, largest], [shortest, longest]] = [extremes(sizes, Number), extremes(times, Number)]
  const findings: Finding[] = [
    { code: 'survey-total', values: { count: whole.length, links, smallest, largest, shortest, longest } },
  ]
  const [slow, fast] = extremes(servers, (server) => server.bitsPerSecond)
  if (slow !== fast && slow.bitsPerSecond > 0) {
    const rates = { fastRate: fast.bitsPerSecond, slowRate: slow.bitsPerSecond }
    const ratio = rates.fastRate / rates.slowRate
    findings.push({ code: 'survey-servers', values: { fastest: fast.host, slowest: slow.host, ...rates, ratio } })
  }
  // In logarithms, or one huge file would decide the matter alone.
  const share =
    whole.length < 5 || smallest === largest ? undefined : explainedShare(sizes.map(Math.log1p), times.map(Math.log))
  if (share !== undefined)
    findings.push({ code: share >= 0.8 ? 'survey-size-tells' : 'survey-size-misleads', values: { share } })
  return findings
}
