import type { Head, Reply, Sink } from '#main/download/message.ts'
import { maxRobotsBytes, robotsRules } from '#main/download/robots/rules.ts'
import { hostOf } from '#main/download/target.ts'
import type { Problem } from '#shared/problem.ts'
import { type Attempt, isSuccess } from '../attempt.ts'
import { MemorySink } from '../memory-sink.ts'
import type { PoolHost } from '../pool-host.ts'
import { PoolRequest } from '../request.ts'
import type { RequestQueues } from '../request-queues.ts'
import { longestWaitSeconds, tooLongWait } from '../retry/retry-after.ts'
import type { Task } from '../task.ts'
import type { Middleware, Verdict } from './middleware.ts'

/** One byte more than the limit shows the parser that its last line was cut. */
export const robotsSink = (): MemorySink => new MemorySink(maxRobotsBytes + 1)

/** Holds a host's requests until its robots.txt has been read, then obeys its rules and its Crawl-delay. */
export class RobotsTxt<Kind extends Task> implements Middleware<Kind> {
  private readonly queues: RequestQueues<Kind>
  private readonly userAgent: string
  private readonly sinks = new WeakMap<PoolRequest<Kind>, MemorySink>()

  constructor(queues: RequestQueues<Kind>, userAgent: string) {
    this.queues = queues
    this.userAgent = userAgent
  }

  onRequest(request: PoolRequest<Kind>, host: PoolHost<Kind>): Verdict {
    if (request.isRobots) return undefined
    if (host.rules) return host.rules.allows(request.path) ? undefined : { code: 'robots-disallowed' }
    if (!host.isPolite) return undefined
    if (!host.isAskingRobots) this.ask(host, request)
    return 'queued'
  }

  onHead({ request }: Attempt<Kind>, head: Head): Sink | undefined {
    return request.isRobots && !request.task && isSuccess(head) ? this.openSink(request) : undefined
  }

  /** Only its answer proves that the server has seen a request, so the delay runs from there. */
  onReply({ host }: Attempt<Kind>, { timings }: Reply): void {
    if (host.crawlDelay > 0) host.restUntil(timings.firstByte + host.crawlDelay)
  }

  openSink(request: PoolRequest<Kind>): Sink {
    const sink = robotsSink()
    this.sinks.set(request, sink)
    return sink
  }

  /** Asks with the rights of the first request to need the rules. */
  private ask(host: PoolHost<Kind>, { authorization, publicOnly }: PoolRequest<Kind>): void {
    const url = `${host.origin}/robots.txt`
    const request = new PoolRequest<Kind>({ url, authorization, publicOnly, isPage: true, isRobots: true })
    host.isAskingRobots = true
    request.onResult = ({ problem }) => {
      host.isAskingRobots = false
      if (problem?.code === 'private-address' && request.redirects === 0) this.refusePublicOnly(host, problem)
      else if (host.closedUntil <= performance.now()) this.conclude(host, problem, this.sinks.get(request)?.body)
      this.queues.review(host)
    }
    this.queues.enqueue(request, true)
  }

  /** Gives the host its rules, or closes it. */
  private conclude(host: PoolHost<Kind>, problem: Problem | undefined, body: Uint8Array = new Uint8Array()): void {
    const name = hostOf(host.origin)
    const code = problem?.code ?? ''
    const leadsNowhere = /^(redirect-|private-address)/.test(code)
    if (/^(read-timeout|deadline-passed)$/.test(code))
      return host.close({ code: 'robots-timeout', values: { host: name } })
    if (problem && !leadsNowhere && !code.startsWith('http-')) return host.close(problem)

    const status = leadsNowhere ? 404 : Number(problem?.values?.status ?? 200)
    const rules = robotsRules(status, body, this.userAgent)
    if (rules.unreachable) return host.close({ code: 'robots-unreachable', values: { host: name, status } })
    if (rules.crawlDelaySeconds > longestWaitSeconds)
      return host.close(tooLongWait(host.origin, rules.crawlDelaySeconds), Infinity)
    host.rules = rules
    if (host.crawlDelay > 0) host.cap = 1
    host.restUntil(performance.now() + host.crawlDelay)
  }

  /** The user's own links to a private address stay, and the first of them asks again. */
  private refusePublicOnly({ queue }: PoolHost<Kind>, problem: Problem): void {
    const refused = []
    for (let request; (request = queue.next)?.publicOnly; queue.take()) refused.push(request)
    for (const request of refused) this.queues.finish(request, problem)
  }
}
