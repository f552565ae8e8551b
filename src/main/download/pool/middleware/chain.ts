import type { Head, Reply, Sink } from '#main/download/message.ts'
import type { Attempt } from '../attempt.ts'
import type { PoolOptions } from '../options.ts'
import type { PoolHost } from '../pool-host.ts'
import type { PoolRequest } from '../request.ts'
import type { Task } from '../task.ts'
import { DiskFull, LocalLimits } from './local-limits.ts'
import type { Middleware, PoolControls, Verdict } from './middleware.ts'
import { Redirects } from './redirects.ts'
import { Retry } from './retry.ts'
import { RobotsTxt } from './robots-txt.ts'

/** All of a pool's middleware. Each hook goes through it in order, up to the first that has an answer. */
export class MiddlewareChain<Kind extends Task> {
  private readonly all: Middleware<Kind>[]

  constructor(pool: PoolControls<Kind>, options: PoolOptions<Kind>) {
    const { retries, mayFollow, onDiskFull } = options
    this.all = [
      ...(options.middleware?.(pool) ?? []),
      new RobotsTxt(pool, pool.downloader.userAgent),
      new Redirects(pool, mayFollow),
      // What this machine caused is taken out before a failure is held against a link or a host.
      ...(onDiskFull ? [new DiskFull(pool, onDiskFull)] : []),
      ...(retries === 'off' ? [] : [new LocalLimits(pool)]),
      new Retry(pool, retries),
    ]
  }

  onRequest(request: PoolRequest<Kind>, host: PoolHost<Kind>): Verdict {
    request.headers = undefined
    for (const middleware of this.all) {
      const verdict = middleware.onRequest?.(request, host)
      if (verdict) return verdict
    }
  }

  onHead(attempt: Attempt<Kind>, head: Head): Sink | undefined {
    for (const middleware of this.all) {
      const sink = middleware.onHead?.(attempt, head)
      if (sink) return sink
    }
  }

  onReply(attempt: Attempt<Kind>, reply: Reply): void {
    for (const middleware of this.all) middleware.onReply?.(attempt, reply)
  }

  onDone(attempt: Attempt<Kind>, reply: Reply): Verdict {
    for (const middleware of this.all) {
      const verdict = middleware.onDone?.(attempt, reply)
      if (verdict) return verdict
    }
  }
}
