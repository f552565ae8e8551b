import type { WorkerPool } from '#main/download/pool/pool.ts'
import type { Task } from '#main/download/pool/task.ts'
import { hostOf } from '#main/download/target.ts'
import type { Finding } from '#shared/lab/run.ts'
import { secondsSince } from './statistics.ts'

const notableSeconds = 1

/** Hosts that hold workers and send no file. A run may be over before their time-outs would report them. */
export class SilentHosts {
  private readonly busySince = new Map<string, number>()
  private readonly overdue = new Set<string>()
  private readonly heard = new Set<string>()

  get findings(): Finding[] {
    const silent = [...this.overdue].filter((origin) => !this.heard.has(origin))
    return silent.length > 0
      ? [{ code: 'silent-hosts', values: { count: silent.length, host: hostOf(silent[0]) } }]
      : []
  }

  /** An answer of any kind, or a failure, is reported elsewhere. */
  onReply(origin: string): void {
    this.heard.add(origin)
  }

  sample<Kind extends Task>(pool: WorkerPool<Kind>): void {
    for (const { origin, active, receiving, isAskingRobots } of pool.hosts.values()) {
      const since = this.busySince.get(origin)
      if (receiving > 0 && !isAskingRobots) this.heard.add(origin)
      else if (active === 0) this.busySince.delete(origin)
      else if (since === undefined) this.busySince.set(origin, performance.now())
      else if (secondsSince(since) > notableSeconds) this.overdue.add(origin)
    }
  }
}
