import type { JobContext } from '#main/jobs/job.ts'
import type { Observer } from './verifier/verify.ts'

export function observerOf<Progress>({ isCancelled, report }: JobContext<Progress>): Observer<Progress> {
  return { now: () => performance.now() / 1000, isCancelled, report }
}
