import { headerOf, type Reply } from '#main/download/message.ts'
import { maxRobotsRedirects } from '#main/download/robots/rules.ts'
import { hostOf, toLink } from '#main/download/target.ts'
import type { Problem } from '#shared/problem.ts'
import type { PoolOptions } from '../options.ts'
import type { PoolRequest } from '../request.ts'
import type { RequestQueues } from '../request-queues.ts'
import type { Task } from '../task.ts'
import type { Middleware } from './middleware.ts'

const maxRedirects = 20
const statuses = [301, 302, 303, 307, 308]

const locationIn = ({ head }: Reply): string | undefined =>
  head && statuses.includes(head.status) ? headerOf(head, 'location') : undefined

/** Headers are read as Latin-1, and servers send UTF-8: each such byte is escaped as it came. */
const escaped = (location: string): string =>
  location.replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`)

/** Follows a redirect through the queue of the host that it leads to, and so under that host's limits and robots.txt. */
export function redirects<Kind extends Task>(
  queues: RequestQueues<Kind>,
  { mayFollow }: PoolOptions<Kind>,
): Middleware<Kind> {
  return {
    onReply(_, reply) {
      // A status that says where to go is no failure.
      if (reply.problem?.code === 'http-status' && locationIn(reply) !== undefined) reply.problem = undefined
    },
    onDone({ request }, reply) {
      const location = locationIn(reply)
      if (location === undefined || reply.problem) return undefined
      const link = toLink(escaped(location), request.url)
      if (!link) return { code: 'redirect-invalid' }
      if (link === request.url) return { code: 'redirect-loop' }
      const problem = follow(request, link, reply.head?.isPublic ?? true, mayFollow)
      if (!problem) queues.enqueue(request, true)
      return problem ?? 'queued'
    },
  }
}

/** Points the request at the link, and says why it may not be sent there, if so. */
export function follow<Kind extends Task>(
  request: PoolRequest<Kind>,
  link: string,
  fromPublicHost: boolean,
  mayFollow: PoolOptions<Kind>['mayFollow'],
): Problem | undefined {
  if (request.redirects >= (request.isRobots ? maxRobotsRedirects : maxRedirects)) return { code: 'redirect-loop' }
  request.redirect(link, fromPublicHost)
  const isOutside = request.task && mayFollow?.(request.task, request.url) === false
  return isOutside ? { code: 'redirect-outside', values: { host: hostOf(request.origin) } } : undefined
}
