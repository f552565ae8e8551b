import type { UrlStatus } from '../../../../shared/crawler/status.ts'
import { t } from '../../../platform/wording.ts'
import type { Tone } from '../../../ui/tone.ts'

export const statusTones: Record<UrlStatus, Tone> = {
  saved: 'good',
  failed: 'bad',
  skipped: 'warning',
  pending: 'neutral',
}

export const statusLabel = (status: UrlStatus, discarded?: boolean): string =>
  t(`crawl.results.statuses.${discarded && status === 'saved' ? 'downloaded' : status}`)
