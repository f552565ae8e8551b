import type { PeakData } from '../../../../shared/lab/experiments/peak.ts'
import type { Finding } from '../../../../shared/lab/findings.ts'

export function summarise({
  opened,
  maxOpen,
  errors,
  accepted,
  limit,
  rateLimit,
  firstRefusal,
  ban,
}: PeakData): Finding[] {
  const findings: Finding[] = [{ code: 'peak-counts', values: { opened, maxOpen, errors } }]
  const seconds = firstRefusal?.seconds ?? 0
  if (rateLimit) findings.push({ code: 'peak-rate-limit', values: { rate: rateLimit, seconds } })
  else if (limit !== null) findings.push({ code: ban ? 'peak-refused-at' : 'peak-limit', values: { limit, seconds } })
  else findings.push({ code: accepted > 0 ? 'peak-no-limit' : 'nothing-measured' })
  if (ban?.untilSeconds) findings.push({ code: 'peak-ban', values: { seconds: ban.untilSeconds - ban.fromSeconds } })
  else if (ban) findings.push({ code: 'peak-ban-lasting' })
  return findings
}
