import { mean } from '#main/lab/session/statistics.ts'
import type { Finding, ParallelData, ParallelRow } from './settings.ts'

/** In less time than this, the machine's own hiccups outweigh any difference. */
const shortestComparedSeconds = 0.2

export function runFinding({ assignment, seconds, downloads, complete, ...row }: ParallelRow, links: number): Finding {
  if (!complete) return { code: 'parallel-cut', values: { assignment, seconds, count: downloads, links } }
  return { code: 'parallel-run', values: { assignment, seconds, rate: row.bitsPerSecond, idle: row.idleFraction } }
}

export function summarise({ links, rows }: ParallelData): Finding[] {
  if (!rows.some((row) => row.downloads > 0)) return []
  const findings = rows.map((row) => runFinding(row, links))
  const [fixed, free] = ['static', 'dynamic'].map((name) => rows.find((row) => row.assignment === name))
  return fixed?.complete && free?.complete ? [...findings, compare(fixed, free, links)] : findings
}

const idleAtEnd = ({ workers, seconds }: ParallelRow): number =>
  mean(workers.map(({ spans }) => seconds - (spans.at(-1)?.[1] ?? 0)))

function compare(fixed: ParallelRow, free: ParallelRow, links: number): Finding {
  const workers = fixed.workers.length
  if (workers === 1 || links <= workers) return { code: 'parallel-no-choice', values: { links, workers } }
  if (fixed.downloads !== free.downloads || Math.abs(fixed.bytes - free.bytes) > 0.05 * fixed.bytes)
    return { code: 'parallel-unequal', values: { fixed: fixed.downloads, free: free.downloads } }
  if (fixed.seconds < shortestComparedSeconds) return { code: 'parallel-too-short' }
  const ratio = fixed.seconds / free.seconds
  if (ratio <= 1.05) return { code: 'parallel-no-gain', values: { ratio } }
  // Dynamic assignment saves the time that workers spend with no link left. Any further gain has another cause.
  const share = Math.max(0, idleAtEnd(fixed) - idleAtEnd(free)) / (fixed.seconds - free.seconds)
  if (share > 0.8) return { code: 'parallel-dynamic-wins', values: { ratio } }
  return { code: 'parallel-other-cause', values: { ratio, share } }
}
