import { inflateRawSync } from 'node:zlib'
import type { CrawlPoolOptions, CrawlTask } from '#main/crawler/crawl/crawl-pool.ts'
import { fileStem } from '#main/download/naming/file-name.ts'
import { follow } from '#main/download/pool/middleware/redirects.ts'
import { type RobotsTxt, robotsTxt } from '#main/download/pool/middleware/robots-txt.ts'
import { PoolRequest } from '#main/download/pool/request.ts'
import { RequestQueues, unsent } from '#main/download/pool/request-queues.ts'
import { isTurnedAway, mayPass } from '#main/download/pool/retry/failure.ts'
import { RetryPolicy } from '#main/download/pool/retry/retry-policy.ts'
import type { TaskResult } from '#main/download/pool/task.ts'
import { policies } from '#main/download/scheduling/policies.ts'
import { Scheduler } from '#main/download/scheduling/scheduler.ts'
import { defaultUserAgent } from '#main/download/settings.ts'
import type { Problem } from '#shared/problem.ts'
import type { Ending, Report } from '../protocol.ts'
import { ClusterHost, clusterPolicy } from './cluster-host.ts'

export type CrawlRequest = PoolRequest<CrawlTask>

/** What a worker says of a link, with about when its request began and the connections that its host had been granted. */
export interface RemoteAttempt {
  ending: Ending
  worker: Report['worker'] | undefined
  start: number
  level: number
}

/** Above the most that is kept of a page. A list's crawl need not load the analyser to learn that. */
const maxInflatedBytes = 64 * 1024 * 1024

function inflate(body: string): Buffer | undefined {
  try {
    return inflateRawSync(Buffer.from(body, 'base64'), { maxOutputLength: maxInflatedBytes })
  } catch {
    return undefined
  }
}

/** The coordinator's host queues, under the same robots.txt, redirects and retry policy as a local pool's. */
export abstract class ClusterQueues extends RequestQueues<CrawlTask, ClusterHost> {
  readonly scheduler = new Scheduler<ClusterHost>(clusterPolicy)
  /** Those with links queued or in a batch. */
  readonly busyHosts = new Set<ClusterHost>()
  protected readonly options: CrawlPoolOptions
  private readonly robots: RobotsTxt<CrawlTask>
  private readonly retryPolicy: RetryPolicy
  private readonly changedHosts = new Set<ClusterHost>()

  constructor(options: CrawlPoolOptions) {
    super()
    this.options = options
    this.robots = robotsTxt(this, options.network?.userAgent ?? defaultUserAgent)
    this.retryPolicy = new RetryPolicy(options.retries, clusterPolicy)
  }

  /** Takes effect before the next choice. */
  review(host: ClusterHost): void {
    this.changedHosts.add(host)
  }

  /** The host that the next batch should be for. */
  choose(): ClusterHost | undefined {
    const now = performance.now()
    for (const host of this.changedHosts) {
      host.recount(now)
      this.scheduler.review(host, now)
      if (host.queued + host.active > 0) this.busyHosts.add(host)
      else this.busyHosts.delete(host)
    }
    this.changedHosts.clear()
    return this.scheduler.choose(now)
  }

  /** Up to `count` requests that may be sent now. */
  take(host: ClusterHost, count: number): CrawlRequest[] {
    const { queue } = host
    const now = performance.now()
    const requests = []
    this.review(host)
    for (; requests.length < count && host.queued > 0 && host.readyAt <= now; host.recount(now)) {
      const request = queue.next
      if (!request) {
        for (const task of queue.draw(host.origin, this.options.refill)) this.enqueue(new PoolRequest(task, task), true)
        continue
      }
      const verdict = host.obstacleTo(request, now) ?? this.robots.onRequest?.(request, host)
      if (verdict === 'queued') break
      queue.take()
      if (verdict) this.finish(request, verdict)
      else requests.push(request)
    }
    if (requests.length > 0) host.onSent(now)
    return requests
  }

  /** Takes in what became of a request that was sent. */
  onDone(request: CrawlRequest, attempt: RemoteAttempt): void {
    const { ending, start, level } = attempt
    const { problem, finalUrl, waitSeconds = 0 } = ending
    const host = this.hostAt(request.origin)
    this.review(host)
    if (request.task) host.bytes += ending.bytes
    if (problem && mayPass(problem)) {
      const isRefusal = problem.code === 'http-refused' || (isTurnedAway(problem) && level > 1 && !host.streak)
      const now = performance.now()
      const verdict = this.retryPolicy.onFailed({ request, host, problem, start, now, level, isRefusal, waitSeconds })
      if (verdict !== 'queued') this.end(request, attempt, verdict)
      return
    }
    this.retryPolicy.onServed(request, host, start, level)
    if (problem?.code !== 'redirect-outside' || !finalUrl) return this.end(request, attempt, problem)
    const refusal = follow(request, finalUrl, !ending.isPrivate, this.options.mayFollow)
    if (refusal) this.finish(request, refusal)
    else this.enqueue(request, true)
  }

  protected abstract onSaved(worker: Report['worker']): void

  protected createHost(origin: string): ClusterHost {
    const { perHost, scheduler, workers } = this.options
    const host = new ClusterHost(origin, perHost)
    policies[scheduler](workers).onNewHost?.(host)
    return host
  }

  protected onResult(task: CrawlTask, result: TaskResult): void {
    this.options.onResult?.(task, result)
  }

  private end(request: CrawlRequest, attempt: RemoteAttempt, problem: Problem | undefined): void {
    // The worker has followed the redirects within the host.
    request.url = attempt.ending.finalUrl ?? request.url
    if (problem) this.finish(request, problem)
    else if (request.task && !request.task.isPage) this.finishFile(request, request.task, attempt)
    else this.finishPage(request, attempt.ending)
  }

  private finishFile(request: CrawlRequest, task: CrawlTask, { ending, worker }: RemoteAttempt): void {
    const { bytes, extension } = ending
    // The gallery shows only the pictures that are in this machine's folder.
    const isImage = !!ending.isImage && !!worker?.sharesFolder
    task.stored = { file: extension && `${fileStem(task.url)}.${extension}`, bytes, isImage, worker: worker?.name }
    this.hostAt(request.origin).done++
    if (worker) this.onSaved(worker)
    this.finish(request, undefined)
  }

  /** A robots.txt comes back as a page does. */
  private finishPage(request: CrawlRequest, { page, isPrivate }: Ending): void {
    const body = page && inflate(page.body)
    if (!body) return this.finish(request, { code: 'queue-batch-failed' })
    if (request.task) {
      request.task.page = { body }
      this.hostAt(request.origin).done++
    } else this.robots.openSink(request).write(body)
    const headers = { 'content-type': page.contentType, 'x-robots-tag': page.robotsTag }
    this.finish(request, undefined, { ...unsent(), head: { status: 200, headers, isPublic: !isPrivate } })
  }
}
