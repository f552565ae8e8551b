import type { Problem } from '#shared/problem.ts'
import type { Reply, Request } from '../message.ts'
import { targetOf } from '../target.ts'
import type { LinkHistory } from './retry/history.ts'
import { statusOf, type Task, type TaskResult } from './task.ts'

/** A task on its way through redirects and retries. Every link that waits in memory has one, so it is kept small. */
export class PoolRequest<Kind extends Task = Task> implements Request {
  /** Absent where a middleware asks for something itself, such as a robots.txt. */
  readonly task: Kind | undefined
  readonly compressed: boolean
  readonly isRobots: boolean
  onResult: ((result: TaskResult) => void) | undefined
  url: string
  origin: string
  referer: string | undefined
  authorization: string | undefined
  publicOnly: boolean
  headers: string[] | undefined
  /** Not 0 at first: V8 would lay out every queued request again to make room for a fraction. */
  startedAt: number | undefined
  attempts = 0
  redirects = 0
  /** Absent until it has failed. */
  history: LinkHistory | undefined

  constructor(
    { url, referer, authorization, publicOnly = false, isPage = false, isRobots = false }: Task,
    task?: Kind,
  ) {
    const target = targetOf(url)
    this.task = task
    this.compressed = isPage
    this.isRobots = isRobots
    this.url = target.url
    this.origin = target.origin
    this.referer = referer && this.refererFrom(referer)
    this.authorization = target.authorization ?? authorization
    this.publicOnly = publicOnly
  }

  get path(): string {
    return this.url.slice(this.origin.length)
  }

  /** For the coming attempt only, so that no header follows a redirect to another host. */
  addHeader(name: string, value: string): void {
    this.headers ??= []
    this.headers.push(name, value)
  }

  /** Points the request elsewhere, without what the new host must not see. */
  redirect(link: string, fromPublicHost: boolean): void {
    const { url, origin, authorization } = targetOf(link)
    const staysHome = origin === this.origin || origin === this.origin.replace(/^http:/, 'https:')
    this.authorization = authorization ?? (staysHome ? this.authorization : undefined)
    this.url = url
    this.origin = origin
    this.referer &&= this.refererFrom(this.referer)
    this.publicOnly ||= fromPublicHost
    this.redirects++
  }

  result(problem: Problem | undefined, { head, bytes, timings }: Reply): TaskResult {
    const { url: finalUrl, attempts: requests, startedAt = timings.start } = this
    return { status: statusOf(problem), problem, head, bytes, timings, finalUrl, startedAt, requests }
  }

  /** The path of a secure page is not sent in the clear. */
  private refererFrom(page: string): string {
    const { url, origin } = targetOf(page)
    return url.startsWith('https:') && this.url.startsWith('http:') ? `${origin}/` : url
  }
}
