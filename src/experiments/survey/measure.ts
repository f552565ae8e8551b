import type * as z from 'zod'
import type { TaskResult } from '#main/download/pool/task.ts'
import { hostOf, originOf, targetOf } from '#main/download/target.ts'
import type { Expect, Experiment, Measure, Probe, Session } from '#main/lab/session/session.ts'
import { explainedShare, extremes, mean, rateOf, sum } from '#main/lab/session/statistics.ts'
import type { Expected } from '#shared/lab/expected.ts'
import type { Finding } from '#shared/lab/findings.ts'
import type { ServerRow, SurveyData, SurveyRow, surveySchema } from './settings.ts'
import { type TrueFigures, trueFiguresOf } from './truth.ts'

/** The request that brought a file, without the redirects that led to it. */
interface Delivery extends Omit<ServerRow, 'downloads' | 'bitsPerSecond' | keyof TrueFigures> {
  expected?: Expected
}

const rowsInProgress = 500
/** Two servers' sizes, or rates, are alike within this ratio. */
const alikeRatio = 1.25
/** How far sizes must range before their effect on time can show. */
const sizeRatio = 2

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

function serverOf(host: string, own: Delivery[], isAlone: boolean): ServerRow {
  const bytes = sum(own.map((delivery) => delivery.bytes))
  const seconds = mean(own.map((delivery) => delivery.seconds))
  const firstByteSeconds = mean(own.map((delivery) => delivery.firstByteSeconds))
  const downloads = own.length
  const row = { host, downloads, bytes, seconds, firstByteSeconds, bitsPerSecond: rateOf(bytes, seconds * downloads) }
  const expected = own.flatMap((delivery) => delivery.expected ?? [])
  return { ...row, ...trueFiguresOf(expected, bytes, isAlone) }
}

/** Each link once, on a connection of its own. */
export function survey(
  session: Session,
  { workers, maxSeconds }: z.output<typeof surveySchema>,
  urls: string[],
  expect?: Expect,
): Experiment<SurveyData> {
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
          onMeasure({ url, place }, measure, outcome) {
            const delivery = measure.failure ? undefined : deliveryOf(outcome, expect?.(outcome))
            ended.push({ place, row: rowOf(url, measure), delivery })
          },
        },
        async (pool) => urls.forEach((url, place) => pool.add({ url, place })),
      )
      if (!isInTime) session.noteTimeLimit(maxSeconds)
      if (!isAlone) session.remarks.push({ code: 'shared-link', values: { workers } })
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

function compareServers(servers: ServerRow[]): Finding[] {
  const rated = servers.filter((server) => server.bytes > 0)
  if (rated.length < 2) return []
  const [slow, fast] = extremes(rated, (server) => server.bitsPerSecond)
  const rates = { fastRate: fast.bitsPerSecond, slowRate: slow.bitsPerSecond }
  const [fastSize, slowSize] = [fast, slow].map(({ bytes, downloads }) => bytes / downloads)
  const values = { fastest: fast.host, slowest: slow.host, ...rates }
  // The wait weighs more on a smaller file, so two equal servers would differ too.
  if (Math.max(fastSize / slowSize, slowSize / fastSize) > alikeRatio)
    return [{ code: 'survey-servers-unlike', values: { ...values, fastSize, slowSize } }]
  const ratio = rates.fastRate / rates.slowRate
  return [{ code: ratio > alikeRatio ? 'survey-servers' : 'survey-servers-alike', values: { ...values, ratio } }]
}

function compareWaits(servers: ServerRow[]): Finding[] {
  const [near, far] = extremes(servers, (server) => server.firstByteSeconds)
  const values = { nearest: near.host, least: near.firstByteSeconds, farthest: far.host, most: far.firstByteSeconds }
  return near === far ? [] : [{ code: 'survey-waits', values }]
}

function summarise({ links, rows, servers }: SurveyData, isCpuBound: boolean): Finding[] {
  const whole = rows.filter((row) => !row.problem)
  if (whole.length === 0) return []
  const sizes = whole.map((row) => row.bytes)
  const times = whole.map((row) => row.seconds)
  const [[smallest, largest], [shortest, longest]] = [extremes(sizes, Number), extremes(times, Number)]
  const total: Finding = {
    code: 'survey-total',
    values: { count: whole.length, links, smallest, largest, shortest, longest },
  }
  if (rows.length < links) return [total, { code: 'survey-cut-short', values: { count: links - rows.length } }]
  if (isCpuBound) return [total, { code: 'survey-cpu' }]
  const findings = [total, ...compareServers(servers), ...compareWaits(servers)]
  if (whole.length < 5 || largest <= sizeRatio * smallest) return [...findings, { code: 'survey-size-unknown' }]
  // In logarithms, or one huge file would decide the matter alone.
  const share = explainedShare(sizes.map(Math.log1p), times.map(Math.log)) ?? 0
  return [...findings, { code: share >= 0.8 ? 'survey-size-tells' : 'survey-size-misleads', values: { share } }]
}
