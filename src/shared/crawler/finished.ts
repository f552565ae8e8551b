import type { Problem } from '../problem.ts'

/** What may stand between a crawl and its end. A result and a folder's summary both have it. */
export interface Remainder {
  /** Links with no outcome. */
  pending: number
  /** Why the sources are not known to have been read to their end. */
  unread?: Problem
  /** Files that were recorded as saved, and found absent or short. */
  missing?: number
  /** Why the crawl stands still, such as a disk too full for its record. */
  paused?: Problem
}

/** A crawl is finished when every source was read to its end, and every link has an outcome that the disk bears out. */
export function whyUnfinished({ pending, unread, missing, paused }: Remainder): Problem | undefined {
  if (paused ?? unread) return paused ?? unread
  if (missing) return { code: 'files-missing', values: { count: missing } }
  return pending > 0 ? { code: 'links-pending', values: { count: pending } } : undefined
}

export const isFinished = (remainder: Remainder): boolean => !whyUnfinished(remainder)

/** Whether a run given only the folder would find work. It cannot read a list that is gone, changed or unknown. */
export function canResume({ pending, unread, missing, paused }: Remainder): boolean {
  return pending > 0 || !!missing || !!paused || unread?.code === 'list-unread'
}

/** Whether a run found all its work done by earlier ones. */
export function wasComplete(run: Remainder & { saved: number; savedBefore?: number; requests: number }): boolean {
  const { saved, savedBefore = saved, requests } = run
  return isFinished(run) && requests === 0 && saved > 0 && saved === savedBefore
}
