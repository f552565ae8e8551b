import type { PoolOptions } from '../options.ts'
import { isTurnedAway, mayPass } from '../retry/failure.ts'
import { retryAfterSeconds } from '../retry/retry-after.ts'
import { RetryPolicy } from '../retry/retry-policy.ts'
import type { Task } from '../task.ts'
import type { Middleware, PoolControls } from './middleware.ts'

/** Tells the retry policy how each attempt went, and does as it decides. */
export function retry<Kind extends Task>(pool: PoolControls<Kind>, { retries }: PoolOptions<Kind>): Middleware<Kind> {
  const policy = new RetryPolicy(retries, pool.scheduler.policy)
  return {
    onReply({ request, host, level }, { head, problem, timings }) {
      if (head && !(problem && mayPass(problem))) policy.onServed(request, host, timings.start, level)
    },
    onDone({ request, host, level }, { head, problem, timings: { start } }) {
      if (!problem || !mayPass(problem)) return undefined
      // A host that turns connections away while it serves others of ours is full, not down.
      const isFull = !head && isTurnedAway(problem) && host.receiving > 0
      const isRefusal = isFull || problem.code === 'http-refused'
      const waitSeconds = (isRefusal && host.isPolite && head && retryAfterSeconds(head)) || 0
      const now = performance.now()
      const verdict = policy.onFailed({ request, host, problem, start, now, level, isRefusal, waitSeconds })
      pool.review(host)
      return verdict
    },
  }
}
