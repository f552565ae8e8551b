import type { UrlStatus } from '#shared/crawler/results.ts'
import type { Tone } from '#shared/view/fact.ts'

export const statusTones: Record<UrlStatus, Tone> = {
  saved: 'good',
  failed: 'bad',
  skipped: 'warning',
  pending: 'neutral',
}
