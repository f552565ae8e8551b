import type { PoolOptions } from '../options.ts'
import type { Task } from '../task.ts'
import { diskFull, localLimits } from './local-limits.ts'
import type { Middleware, PoolControls } from './middleware.ts'
import { redirects } from './redirects.ts'
import { retry } from './retry.ts'
import { robotsTxt } from './robots-txt.ts'

type Hook<First, Second, Answer> = (first: First, second: Second) => Answer | undefined

function untilAnswered<First, Second, Answer>(hooks: Hook<First, Second, Answer>[]): Hook<First, Second, Answer> {
  return (first, second) => {
    for (const hook of hooks) {
      const answer = hook(first, second)
      if (answer) return answer
    }
  }
}

/** All of a pool's middleware as one. Each hook goes through the list in order, up to the first that has an answer. */
export function chainOf<Kind extends Task>(
  pool: PoolControls<Kind>,
  options: PoolOptions<Kind>,
): Required<Middleware<Kind>> {
  const all: Middleware<Kind>[] = [
    ...(options.middleware?.(pool) ?? []),
    robotsTxt(pool, pool.downloader.userAgent),
    redirects(pool, options),
    // What this machine caused is taken out before a failure is held against a link or a host.
    diskFull(pool, options),
    localLimits(pool, options),
    retry(pool, options),
  ]
  const observers = all.flatMap((each) => each.onReply?.bind(each) ?? [])
  return {
    onRequest: untilAnswered(all.flatMap((each) => each.onRequest?.bind(each) ?? [])),
    onHead: untilAnswered(all.flatMap((each) => each.onHead?.bind(each) ?? [])),
    onReply(attempt, reply) {
      for (const onReply of observers) onReply(attempt, reply)
    },
    onDone: untilAnswered(all.flatMap((each) => each.onDone?.bind(each) ?? [])),
  }
}
