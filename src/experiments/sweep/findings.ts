import { extremes } from '#main/lab/session/statistics.ts'
import { isStrained } from '#shared/lab/run.ts'
import type { Finding, SweepRow } from './settings.ts'

const kneeShare = 0.9

/** The pieces of downloads that all broke off are no service. */
const hasServed = (row: SweepRow): boolean => row.bitsPerSecond > 0 && (row.downloads > 0 || row.errors === 0)
const soundOf = (rows: SweepRow[]): SweepRow[] => rows.filter((row) => hasServed(row) && !isStrained(row))
const bestOf = (rows: SweepRow[]): SweepRow => extremes(rows, (row) => row.bitsPerSecond)[1]
const errorsOf = ({ workers, downloads, errors }: SweepRow): Finding['values'] => ({
  workers,
  errors,
  total: downloads + errors,
})

/** The step to recommend. Only a later step can show that more workers are not worth having. */
export function kneeOf(rows: SweepRow[]): SweepRow | undefined {
  const sound = soundOf(rows)
  const least = kneeShare * bestOf(sound)?.bitsPerSecond
  const knee = sound.find((row) => row.bitsPerSecond >= least)
  return knee === rows.at(-1) ? undefined : knee
}

export function summarise(rows: SweepRow[], plannedSteps: number): Finding[] {
  const sound = soundOf(rows)
  const strained = rows.filter(isStrained)
  const [first] = strained
  const strain: Finding[] = first
    ? [{ code: 'sweep-strained', values: { ...errorsOf(first), steps: strained.length } }]
    : []
  if (rows.length < plannedSteps)
    return [{ code: 'sweep-cut-short', values: { done: rows.length, planned: plannedSteps } }, ...strain]
  if (!rows.some(hasServed)) return []
  if (sound.length === 0) return [{ code: 'sweep-all-strained' }, ...strain]

  const knee = kneeOf(rows)
  const last = sound[sound.length - 1]
  const { workers, bitsPerSecond: rate } = knee ?? last
  if (!knee)
    return [{ code: sound.length > 1 ? 'sweep-no-knee' : 'sweep-one-step', values: { workers, rate } }, ...strain]
  const share = rate / bestOf(sound).bitsPerSecond
  const findings: Finding[] = [{ code: first ? 'sweep-knee-sound' : 'sweep-knee', values: { workers, rate, share } }]
  if (knee.errors > 0) findings.push({ code: 'sweep-knee-errors', values: errorsOf(knee) })
  const next = rows[rows.indexOf(knee) + 1]
  const limit = isStrained(next) ? undefined : next.limitedBy
  if (limit) findings.push({ code: 'sweep-knee-held', values: { limit } })
  const [from, to] = [knee.responseSeconds, last.responseSeconds]
  // Workers that the cap kept waiting had no part in the response time.
  if (from && to && last !== knee && last.limitedBy !== 'host-cap')
    findings.push({ code: 'sweep-beyond', values: { workers: last.workers, from, to, rate: last.bitsPerSecond } })
  return [...findings, ...strain]
}
