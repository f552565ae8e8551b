import type { Sink } from '#main/download/message.ts'
import { maxRobotsBytes, robotsRules } from '#main/download/robots/rules.ts'
import { hostOf } from '#main/download/target.ts'
import type { Problem } from '#shared/problem.ts'
import { isSuccess } from '../attempt.ts'
import { MemorySink } from '../memory-sink.ts'
import type { PoolHost } from '../pool-host.ts'
import { PoolRequest } from '../request.ts'
import type { RequestQueues } from '../request-queues.ts'
import { longestWaitSeconds, tooLongWait } from '../retry/retry-after.ts'
import type { Task } from '../task.ts'
import type { Middleware } from './middleware.ts'

/** One byte more than the limit shows the parser that its last line was cut. */
export const robotsSink = (): MemorySink => new MemorySink(maxRobotsBytes + 1)

export interface RobotsTxt<Kind extends Task> extends Middleware<Kind> {
  /** For the body of one of its own requests. */
  openSink(request: PoolRequest<Kind>): Sink
}

/** Holds a host's requests until its robots.txt has been read, then obeys its rules and its Crawl-delay. */
export function robotsTxt<Kind extends Task>(queues: RequestQueues<Kind>, userAgent: string): RobotsTxt<Kind> {
  const sinks = new WeakMap<PoolRequest<Kind>, MemorySink>()

  function openSink(request: PoolRequest<Kind>): Sink {
    const sink = robotsSink()
    sinks.set(request, sink)
    return sink
  }

  /** Asks with the rights of the first request to need the rules. */
  function ask(host: PoolHost<Kind>, { authorization, publicOnly }: PoolRequest<Kind>): void {
    const url = `${host.origin}/robots.txt`
    const request = new PoolRequest<Kind>({ url, authorization, publicOnly, isPage: true, isRobots: true })
    host.isAskingRobots = true
    request.onResult = ({ problem }) => {
      host.isAskingRobots = false
      if (problem?.code === 'private-address' && request.redirects === 0)
        for (const refused of takePublicOnly(host)) queues.finish(refused, problem)
      else if (host.closedUntil <= performance.now()) conclude(host, problem, sinks.get(request)?.body, userAgent)
      queues.review(host)
    }
    queues.enqueue(request, true)
  }

  return {
    openSink,
    onRequest(request, host) {
      if (request.isRobots) return undefined
      if (host.rules) return host.rules.allows(request.path) ? undefined : { code: 'robots-disallowed' }
      if (!host.isPolite) return undefined
      if (!host.isAskingRobots) ask(host, request)
      return 'queued'
    },
    onHead: ({ request }, head) =>
      request.isRobots && !request.task && isSuccess(head) ? openSink(request) : undefined,
    onReply({ host }, { timings }) {
      // Only its answer proves that the server has seen a request, so the delay runs from there.
      if (host.crawlDelay > 0) host.restUntil(timings.firstByte + host.crawlDelay)
    },
  }
}

/** Gives the host its rules, or closes it. */
function conclude(host: PoolHost, problem: Problem | undefined, body: Buffer | undefined, userAgent: string): void {
  const values = { host: hostOf(host.origin) }
  const code = problem?.code ?? ''
  const leadsNowhere = /^(redirect-|private-address)/.test(code)
  if (/^(read-timeout|deadline-passed)$/.test(code)) return host.close({ code: 'robots-timeout', values })
  if (problem && !leadsNowhere && !code.startsWith('http-')) return host.close(problem)

  const status = leadsNowhere ? 404 : Number(problem?.values?.status ?? 200)
  const rules = robotsRules(status, body ?? new Uint8Array(), userAgent)
  if (rules.unreachable) return host.close({ code: 'robots-unreachable', values: { ...values, status } })
  if (rules.crawlDelaySeconds > longestWaitSeconds)
    return host.close(tooLongWait(host.origin, rules.crawlDelaySeconds), Infinity)
  host.rules = rules
  if (host.crawlDelay > 0) host.cap = 1
  host.restUntil(performance.now() + host.crawlDelay)
}

/** The user's own links to a private address stay, and the first of them asks again. */
function takePublicOnly<Kind extends Task>({ queue }: PoolHost<Kind>): PoolRequest<Kind>[] {
  const taken = []
  for (let request; (request = queue.next)?.publicOnly; queue.take()) taken.push(request)
  return taken
}
