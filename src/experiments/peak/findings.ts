import type { Finding, PeakData } from './settings.ts'

function limitFindings({ verdict, doubt = 'unclear', limit, rateLimit, queues, firstRefusal }: PeakData): Finding[] {
  const seconds = firstRefusal?.seconds ?? 0
  if (limit !== null) return [{ code: queues ? 'peak-queue-limit' : 'peak-limit', values: { limit, seconds } }]
  if (rateLimit) return [{ code: queues ? 'peak-queue-rate' : 'peak-rate-limit', values: { rate: rateLimit, seconds } }]
  if (verdict === 'none') return [{ code: 'peak-no-limit' }]
  if (doubt === 'nothing-served') return [{ code: 'nothing-measured' }]
  const findings: Finding[] = [{ code: `peak-unknown-${doubt}` }]
  if (doubt === 'spared' && firstRefusal?.serving)
    findings.unshift({ code: 'peak-refused-at', values: { limit: firstRefusal.serving, seconds } })
  return findings
}

export function summarise(data: PeakData): Finding[] {
  const { opened, maxOpen, errors, ban, reached } = data
  const findings: Finding[] = [{ code: 'peak-counts', values: { opened, maxOpen, errors } }, ...limitFindings(data)]
  if (reached) findings.push({ code: 'peak-reached', values: reached })
  if (ban?.untilSeconds) findings.push({ code: 'peak-ban', values: { seconds: ban.untilSeconds - ban.fromSeconds } })
  return findings
}
