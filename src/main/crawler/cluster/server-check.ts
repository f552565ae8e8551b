import { ProblemError } from '#shared/problem.ts'

/** Judges a server by its INFO. BullMQ's own check only warns on the console, at each connection, so it is skipped. */
export function requireFitServer(info: string, queue: string): void {
  const [, version, major, minor] = /^redis_version:((\d+)\.(\d+)[\d.]*)/m.exec(info) ?? []
  if (Number(major) * 100 + Number(minor) < 602) throw new ProblemError('queue-too-old', { queue, version })
  // The volatile policies evict only keys that expire. Those are leases, and a lost lease only repeats a batch.
  const [, policy] = /^maxmemory_policy:(allkeys-\w+)/m.exec(info) ?? []
  if (policy) throw new ProblemError('queue-evicts', { queue, policy })
}
