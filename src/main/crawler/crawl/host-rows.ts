import type { HostRow } from '../../../shared/crawler/crawl.ts'
import { hostOf } from '../download/target.ts'
import type { Host } from '../scheduling/host.ts'

const maxRows = 100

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
    waitSeconds: host.queued > 0 ? Math.max(0, host.notBefore - now) / 1000 : 0,
  }
}

/** In the order in which they were met; past a hundred, the busiest. */
export function hostRows(hosts: Host[]): HostRow[] {
  const now = performance.now()
  const shown = hosts.length > maxRows ? hosts.toSorted((a, b) => b.active - a.active || b.bytes - a.bytes) : hosts
  return shown.slice(0, maxRows).map((host) => rowOf(host, now))
}
