import type { Words } from '#shared/lab/quantities.ts'
import type { ErrorCause, Strategy } from './settings.ts'

export type PeakLabel = Strategy | ErrorCause

export const peakLabels: Record<PeakLabel, Words> = {
  burst: { en: 'Burst', fr: 'Pic de charge' },
  slow: { en: 'Slow', fr: 'Agrégation lente' },
  incremental: { en: 'Incremental', fr: 'Incrémental' },
  rejected: { en: 'Rejected (429, 503…)', fr: 'Rejets (429, 503…)' },
  refused: { en: 'Not accepted', fr: 'Connexions refusées' },
  reset: { en: 'Cut', fr: 'Coupures' },
  timeout: { en: 'Timed out', fr: 'Délais dépassés' },
  local: { en: 'This machine', fr: 'Cette machine' },
  other: { en: 'Other', fr: 'Autres' },
}
