import type { Session } from '#main/lab/session/session.ts'
import { extremes, mean, sum } from '#main/lab/session/statistics.ts'
import { isStrained } from '#shared/lab/run.ts'
import type { Finding, ScheduleData, ScheduleRow } from './settings.ts'

const parts = 5

/** The bandwidth in each part of a run but the first, in which it connects. */
function partRates({ points }: ScheduleRow): number[] {
  const end = points[points.length - 1].seconds
  const byPart = Map.groupBy(points, ({ seconds }) => Math.ceil((seconds / end) * parts))
  byPart.delete(1)
  return [...byPart.values()].map((own) => mean(own.map((point) => point.bitsPerSecond)))
}

/** A lead counts only if it is greater than what each run varied by on its own. */
const outruns = (fast: ScheduleRow, slow: ScheduleRow): boolean =>
  fast.bitsPerSecond > 1.05 * slow.bitsPerSecond && Math.min(...partRates(fast)) > Math.max(...partRates(slow))

/** Whether two runs shared their connections between the hosts in much the same way. */
function loadedAlike(a: ScheduleRow, b: ScheduleRow): boolean {
  const hosts = [...b.points[b.points.length - 1].load.keys()]
  const loadOf = ({ points }: ScheduleRow, host: number): number => mean(points.map(({ load }) => load[host] ?? 0))
  const moved = sum(hosts.map((host) => Math.abs(loadOf(a, host) - loadOf(b, host))))
  return moved < 0.1 * sum(hosts.map((host) => loadOf(b, host)))
}

function rank(rows: ScheduleRow[], isCpuBound: boolean): Finding[] {
  const [slow, fast] = extremes(rows, (row) => row.bitsPerSecond)
  const [low, rate] = [slow.bitsPerSecond, fast.bitsPerSecond]
  if (rate <= 1.05 * low) return [{ code: 'schedule-level', values: { rate } }]
  if (isCpuBound) return [{ code: 'schedule-cpu', values: { low, rate } }]
  if (loadedAlike(slow, fast)) return [{ code: 'schedule-same-load', values: { low, rate } }]
  if (!outruns(fast, slow)) return [{ code: 'schedule-unclear', values: { low, rate } }]
  const values = { best: fast.scheduler, worst: slow.scheduler, rate, ratio: rate / low }
  const rival = rows.find((row) => row !== fast && !outruns(fast, row))
  const tie: Finding[] = rival
    ? [{ code: 'schedule-tie', values: { best: fast.scheduler, rival: rival.scheduler } }]
    : []
  return [{ code: isStrained(fast) ? 'schedule-fastest-strained' : 'schedule-fastest', values }, ...tie]
}

/** Where servers turned a scheduler away, bandwidth alone cannot choose. */
function recommend(rows: ScheduleRow[]): Finding[] {
  const sound = rows.filter((row) => !isStrained(row))
  if (sound.length === rows.length) return []
  if (sound.length === 0) return [{ code: 'schedule-all-strained' }]
  const [, best] = extremes(sound, (row) => row.bitsPerSecond)
  return [{ code: 'schedule-soundest', values: { best: best.scheduler, rate: best.bitsPerSecond } }]
}

function evenness(rows: ScheduleRow[]): Finding[] {
  const [gentle, harsh] = extremes(rows, (row) => row.cmax)
  const values = { best: gentle.scheduler, cmax: gentle.cmax, worst: harsh.scheduler, worstCmax: harsh.cmax }
  return harsh.cmax > 1.05 * gentle.cmax + 0.5 ? [{ code: 'schedule-gentlest', values }] : []
}

export function summarise(
  { rows, hostCount }: ScheduleData,
  planned: number,
  { isPaced, isCpuBound }: Pick<Session, 'isPaced' | 'isCpuBound'>,
): Finding[] {
  if (
    rows.every((row) => row.downloads + row.errors === 0) &&
    rows.some((row) => row.complete && row.bitsPerSecond > 0)
  )
    return [{ code: 'schedule-too-short' }]
  if (!rows.some((row) => row.downloads > 0 && row.bitsPerSecond > 0)) return []
  const errors = rows
    .filter((row) => row.errors > 0)
    .map(({ scheduler, errors, downloads }): Finding => {
      return { code: 'schedule-errors', values: { scheduler, errors, total: downloads + errors } }
    })
  const whole = rows.filter((row) => row.complete && row.downloads > 0 && row.bitsPerSecond > 0)
  const [{ scheduler, bitsPerSecond: rate }] = rows
  if (whole.length < planned)
    return [{ code: 'schedule-cut-short', values: { done: whole.length, planned } }, ...errors]
  if (planned === 1) return [{ code: 'schedule-one', values: { scheduler, rate } }, ...errors]
  if (hostCount === 1) return [{ code: 'schedule-one-host' }, ...errors]
  if (isPaced) return [{ code: 'schedule-paced' }, ...errors]
  return [...recommend(rows), ...rank(rows, isCpuBound), ...evenness(rows), ...errors]
}
