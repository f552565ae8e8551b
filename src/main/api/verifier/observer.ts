import type { Observer } from '../../election/verifier/verify.ts'
import type { JobContext } from '../jobs/job.ts'

export function observerOf<Progress>({ isCancelled, report }: JobContext<Progress>): Observer<Progress> {
  return { now: () => performance.now() / 1000, isCancelled, report }
}
