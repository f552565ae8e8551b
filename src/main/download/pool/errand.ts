import type { Problem } from '#shared/problem.ts'
import type { Reply, Request } from '../message.ts'
import { maxRobotsRedirects } from '../robots/rules.ts'
import { targetOf } from '../target.ts'
import { type Outcome, statusOf, type Task } from './task.ts'

const maxRedirects = 20

/** A task on its way through redirects and retries. It is also the request for the current hop. */
export class Errand<Kind extends Task> implements Request {
  /** Absent for a robots.txt, which the pool fetches for itself. */
  readonly task: Kind | undefined
  readonly compressed: boolean
  readonly isRobots: boolean
  onOutcome: ((outcome: Outcome) => void) | undefined
  url: string
  origin: string
  referer: string | undefined
  authorization: string | undefined
  publicOnly: boolean
  /** Not 0 at first: V8 would lay out every queued errand again to make room for a fraction. */
  startedAt: number | undefined
  requests = 0
  redirects = 0
  /** Failures that may have been its own, the cause and time of the latest, and when it may be tried again. */
  failures = 0
  problem: Problem | undefined
  failedAt: number | undefined
  dueAt: number | undefined
  /** When its first failed request began, and its host's connections then. */
  firstFailure: { start: number; level: number } | undefined
  /** How many times it was told when to come back. */
  waits = 0
  /** It ends with its latest cause when its turn comes. */
  isLost = false
  /** Failures that this machine caused. */
  excuses = 0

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

  get mayRedirect(): boolean {
    return this.redirects < (this.isRobots ? maxRobotsRedirects : maxRedirects)
  }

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

  outcome(problem: Problem | undefined, { head, bytes, timings }: Reply): Outcome {
    const { url: finalUrl, requests, startedAt = timings.start } = this
    return { status: statusOf(problem), problem, head, bytes, timings, finalUrl, startedAt, requests }
  }

  /** The path of a secure page is not sent in the clear. */
  private refererFrom(page: string): string {
    const { url, origin } = targetOf(page)
    return url.startsWith('https:') && this.url.startsWith('http:') ? `${origin}/` : url
  }
}
