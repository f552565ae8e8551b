import { explainedShare, extremes } from '#main/lab/session/statistics.ts'
import type { Finding, ServerRow, SurveyData } from './settings.ts'

/** Two servers' sizes, or rates, are alike within this ratio. */
const alikeRatio = 1.25
/** How far sizes must range before their effect on time can show. */
const sizeRatio = 2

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

export function summarise({ links, rows, servers }: SurveyData, isCpuBound: boolean): Finding[] {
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
