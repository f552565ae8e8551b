import type { PoolHost } from '#main/download/pool/pool-host.ts'
import type { Host } from '#main/download/scheduling/host.ts'
import { hostOf } from '#main/download/target.ts'
import type { CrawlProgress, HostRow } from '#shared/crawler/crawl.ts'
import type { CrawlTask } from './crawl-pool.ts'

const maxRows = 100
/** Failures that pass sooner are not worth a word. */
const noticedAfterMilliseconds = 2000

function rowOf(host: Host, now: number): HostRow {
  const busyMilliseconds = host.busyMilliseconds + (host.active > 0 ? now - host.busySince : 0)
  return {
    host: hostOf(host.origin),
    connections: host.active,
    limit: host.allowed,
    learned: host.isLearned,
    bitsPerSecond: busyMilliseconds > 0 ? (host.bytes * 8000) / busyMilliseconds : 0,
    bytes: host.bytes,
    done: host.done,
    queued: host.queued,
    refusals: host.refusals,
    waitSeconds: host.queued > 0 ? Math.max(0, host.readyAt - now) / 1000 : 0,
  }
}

function retryingAmong(hosts: PoolHost<CrawlTask>[], now: number): CrawlProgress['retrying'] {
  let retrying
  let since = now - noticedAfterMilliseconds
  for (const { origin, queued, active, receiving, streak } of hosts) {
    if (queued + active === 0) continue
    if (!streak?.problem || receiving > 0) return undefined
    if (streak.since > since) continue
    since = streak.since
    retrying = { host: hostOf(origin), problem: streak.problem }
  }
  return retrying
}

type HostSummary = Pick<CrawlProgress, 'hosts' | 'hostCount' | 'refusals' | 'retrying'>

/** The table of hosts: in the order in which they were met or, past a hundred, the busiest. */
export class HostTable {
  private summary: HostSummary | undefined
  private freshUntil = 0

  /** The more hosts there are, the less often they are gone through. */
  read(byOrigin: Map<string, PoolHost<CrawlTask>>, isFinal: boolean): HostSummary {
    const now = performance.now()
    if (this.summary && now < this.freshUntil && !isFinal) return this.summary
    const hosts = [...byOrigin.values()]
    if (hosts.length > maxRows) hosts.sort((a, b) => b.active - a.active || b.bytes - a.bytes)
    const rows = hosts.slice(0, maxRows).map((host) => rowOf(host, now))
    if (isFinal) for (const row of rows) row.connections = 0
    this.freshUntil = now + hosts.length / 20
    const refusals = hosts.reduce((sum, host) => sum + host.refusals, 0)
    const retrying = isFinal ? undefined : retryingAmong(hosts, now)
    return (this.summary = { hosts: rows, hostCount: hosts.length, refusals, retrying })
  }
}
