import { t } from '#renderer/shell/wording.ts'
import type { UrlStatus } from '#shared/crawler/results.ts'
import type { Tone } from '#shared/view/fact.ts'

export const statusTones: Record<UrlStatus, Tone> = {
  saved: 'good',
  failed: 'bad',
  skipped: 'warning',
  pending: 'neutral',
}

export const statusLabel = (status: UrlStatus, discarded?: boolean): string =>
  t(`crawl.results.statuses.${discarded && status === 'saved' ? 'downloaded' : status}`)
