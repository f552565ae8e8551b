import { extremes } from '#main/lab/session/statistics.ts'
import { fewestForSpread, type Finding, type MonitorData } from './settings.ts'

/** Whether a download has taken far longer than usual. The margin is for this machine's own hiccups. */
export const isOverdue = (seconds: number, usualSeconds = 0): boolean => seconds > 2 * usualSeconds + 0.25

function gapsOf({ gaps = [] }: MonitorData): Finding[] {
  if (gaps.length === 0) return []
  const [, { from, to }] = extremes(gaps, (gap) => gap.to - gap.from)
  return [{ code: gaps.length > 1 ? 'monitor-gaps' : 'monitor-gap', values: { from, seconds: to - from } }]
}

export function summarise(data: MonitorData, count: number, sizeChange?: Finding): Finding[] {
  const { spread, unfinished } = data
  const overdue: Finding[] = unfinished ? [{ code: 'monitor-unfinished', values: unfinished }] : []
  if (!spread) return [{ code: 'nothing-measured' }, ...overdue]
  const interruptions = [...gapsOf(data), ...overdue]
  const cautions = sizeChange ? [...interruptions, sizeChange] : interruptions
  const { min, p5: low, p50: median, p95: high, max } = spread.responseSeconds
  if (count < fewestForSpread) return [...cautions, { code: 'monitor-few', values: { count, min, max } }]

  const findings: Finding[] = [...cautions, { code: 'monitor-times', values: { count, low, median, high } }]
  // Among many downloads, one that stalls hardly moves the deviation.
  const hasStalled = isOverdue(max, high)
  if (hasStalled) findings.push({ code: 'monitor-stall', values: { max } })
  if (data.bytes === 0 || sizeChange) return findings
  const { mean: rate, deviation } = spread.bitsPerSecond
  const variation = deviation / rate
  const isBroken = hasStalled || interruptions.length > 0
  const code = isBroken ? 'monitor-when-served' : variation < 0.05 ? 'monitor-steady' : 'monitor-varies'
  return [...findings, { code, values: { rate, variation } }]
}
