import type { Reply } from '#main/download/message.ts'
import type { Attempt } from '../attempt.ts'
import { isTurnedAway, mayPass } from '../retry/failure.ts'
import { retryAfterSeconds } from '../retry/retry-after.ts'
import { type Retries, RetryPolicy } from '../retry/retry-policy.ts'
import type { Task } from '../task.ts'
import type { Middleware, PoolControls, Verdict } from './middleware.ts'

/** Tells the retry policy how each attempt went, and does as it decides. */
export class Retry<Kind extends Task> implements Middleware<Kind> {
  private readonly pool: PoolControls<Kind>
  private readonly policy: RetryPolicy

  constructor(pool: PoolControls<Kind>, retries: Retries) {
    this.pool = pool
    this.policy = new RetryPolicy(retries, pool.scheduler.policy)
  }

  onReply({ request, host, level }: Attempt<Kind>, { head, problem, timings }: Reply): void {
    if (head && !(problem && mayPass(problem))) this.policy.onServed(request, host, timings.start, level)
  }

  onDone({ request, host, level }: Attempt<Kind>, { head, problem, timings: { start } }: Reply): Verdict {
    if (!problem || !mayPass(problem)) return undefined
    // A host that turns connections away while it serves others of ours is full, not down.
    const isFull = !head && isTurnedAway(problem) && host.receiving > 0
    const isRefusal = isFull || problem.code === 'http-refused'
    const waitSeconds = (isRefusal && host.isPolite && head && retryAfterSeconds(head)) || 0
    const now = performance.now()
    const verdict = this.policy.onFailed({ request, host, problem, start, now, level, isRefusal, waitSeconds })
    this.pool.review(host)
    return verdict
  }
}
