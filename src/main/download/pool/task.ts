import type { Problem, ProblemCode } from '#shared/problem.ts'
import type { Head, Reply } from '../message.ts'

/** One URL to fetch. Add whatever else you want back: the pool never copies or changes a task. */
export interface Task {
  /** As `toLink` gives it. Credentials in it are sent to its own host only. */
  url: string
  referer?: string
  /** Stands in for credentials in the URL. */
  authorization?: string
  /** It was found on a public site, and may not lead to a private address. */
  publicOnly?: boolean
  /** A page: it may come compressed, and goes ahead of its host's files. */
  isPage?: boolean
  /** A robots.txt that the caller reads for itself, which no robots.txt may hold up. */
  isRobots?: boolean
}

/** How a task ended. `head`, `bytes` and `timings` are those of its last attempt. */
export interface TaskResult extends Reply {
  /** `skipped` is by choice: robots.txt, a filter. */
  status: 'saved' | 'failed' | 'skipped'
  /** Where redirects led, or would have. Without credentials. */
  finalUrl: string
  /** When its first attempt began. */
  startedAt: number
  /** Redirects and retries included; 0 where it was never sent. */
  requests: number
}

const skipping = new Set<ProblemCode>(['robots-disallowed', 'robots-tag', 'redirect-outside'])

/** A filter's cause is known by its name, so that a new filter's files are skipped and not failed. */
export function statusOf(problem: Problem | undefined): TaskResult['status'] {
  if (!problem) return 'saved'
  return skipping.has(problem.code) || problem.code.startsWith('filtered-') ? 'skipped' : 'failed'
}

/** The answer that a sink is opened for. */
export interface Response extends Head {
  finalUrl: string
}

/** A move in a host's waiting links, seen as a ring: turn round, or go to that fraction of them. */
export type Jump = 'back' | number

/** Gives the next few of the tasks announced with `expect`, once the host has no other, or after a jump. */
export type Refill<Kind extends Task> = (origin: string, jump?: Jump) => Kind[]
