export const urlStatuses = ['pending', 'saved', 'failed', 'skipped'] as const
export type UrlStatus = (typeof urlStatuses)[number]
