import type { Request } from '../download/message.ts'
import { targetOf } from '../download/target.ts'
import type { Outcome, Task } from './task.ts'

export const maxRedirects = 20

/** A task on its way through redirects and retries. It is also the request for the current hop. */
export class Errand<Kind extends Task> implements Request {
  /** Absent for a robots.txt, which the pool fetches for itself. */
  readonly task: Kind | undefined
  readonly compressed: boolean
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
  failures = 0
  refusals = 0
  /** Setbacks of the whole host or of this machine, which do not count as its own failures. */
  excuses = 0

  constructor({ url, referer, authorization, publicOnly = false, isPage = false }: Task, task?: Kind) {
    const target = targetOf(url)
    this.task = task
    this.compressed = isPage
    this.url = target.url
    this.origin = target.origin
    this.referer = referer && this.refererFrom(referer)
    this.authorization = target.authorization ?? authorization
    this.publicOnly = publicOnly
  }

  get path(): string {
    return this.url.slice(this.origin.length)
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

  /** The path of a secure page is not sent in the clear. */
  private refererFrom(page: string): string {
    const { url, origin } = targetOf(page)
    return url.startsWith('https:') && this.url.startsWith('http:') ? `${origin}/` : url
  }
}
