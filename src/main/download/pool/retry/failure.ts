import type { Problem, ProblemCode } from '#shared/problem.ts'
import type { PoolHost } from '../pool-host.ts'
import type { PoolRequest } from '../request.ts'
import type { FailureStreak, LinkHistory } from './history.ts'

const unreachable = new Set<ProblemCode>([
  'connection-refused',
  'connect-timeout',
  'host-unreachable',
  'local-network-blocked',
  'dns-failed',
  'proxy-failed',
])
const errors = new Set<ProblemCode>(['connection-reset', 'read-timeout', 'network-error', 'http-server-error'])

/** Whether another attempt may fare better. */
export const mayPass = ({ code }: Problem): boolean =>
  code === 'http-refused' || unreachable.has(code) || errors.has(code)

/** What a host that is full does, if it does not answer 429 or 503. */
export const isTurnedAway = ({ code }: Problem): boolean => code === 'connection-refused' || code === 'connection-reset'

/** Such a failure says nothing about its link. */
export const isUnreachable = ({ problem, isRefusal }: Failure): boolean => !isRefusal && unreachable.has(problem.code)

/** An attempt whose failure `mayPass`. Times are in milliseconds. */
export interface Failure {
  request: PoolRequest
  host: PoolHost
  problem: Problem
  start: number
  now: number
  /** The host's connections as it began, its own included. */
  level: number
  /** The host is up, and wants fewer requests or not this one. */
  isRefusal: boolean
  /** What Retry-After asked for, or 0. */
  waitSeconds: number
}

/** A failure that has been added to its link's history and its host's streak. */
export interface CountedFailure extends Failure {
  link: LinkHistory
  streak: FailureStreak
  retries: number
  /** Of the time for which the host may serve nothing. */
  timeLeft: number
  isTimeUp: boolean
}
