import { cpus } from 'node:os'
import { performance } from 'node:perf_hooks'
import type { WorkerPool } from '#main/download/pool/pool.ts'
import type { Task } from '#main/download/pool/task.ts'
import { sum } from './statistics.ts'

/** How many samples were taken, and in how many each limit held the experiment back. */
export interface LimitCounts {
  samples: number
  cpu: number
  hostCap: number
  pauses: number
}

export const sampleMilliseconds = 100

interface MachineTimes {
  idle: number
  all: number
}

export function machineTimes(): MachineTimes {
  const times = cpus().map((cpu) => cpu.times)
  return { idle: sum(times.map(({ idle }) => idle)), all: sum(times.flatMap((time) => Object.values(time))) }
}

export const wasMachineFull = (from: MachineTimes, to: MachineTimes): boolean =>
  to.idle - from.idle < 0.05 * (to.all - from.all)

/** Looks out for what limits a result other than the network. */
export class LimitWatch {
  readonly counts: LimitCounts = { samples: 0, cpu: 0, hostCap: 0, pauses: 0 }
  private loop = performance.eventLoopUtilization()
  private machine: MachineTimes | undefined

  sample<Kind extends Task>(pool: WorkerPool<Kind>): void {
    const { counts } = this
    counts.samples++
    if (this.isProcessorFull()) counts.cpu++
    if (pool.active >= pool.workers) return
    const now = performance.now()
    const waiting = [...pool.hosts.values()].filter((host) => host.isPolite && host.queued > 0)
    if (waiting.some((host) => host.askedUntil > now || host.rules?.crawlDelaySeconds)) counts.pauses++
    if (waiting.some((host) => host.active >= host.cap && !host.rules?.crawlDelaySeconds)) counts.hostCap++
  }

  /** This thread never rests, or it works hard on a machine that never does, as beside a local server. */
  private isProcessorFull(): boolean {
    const { loop, machine } = this
    this.loop = performance.eventLoopUtilization()
    const { utilization } = performance.eventLoopUtilization(this.loop, loop)
    this.machine = utilization > 0.5 ? machineTimes() : undefined
    if (utilization > 0.9) return true
    return !!machine && !!this.machine && wasMachineFull(machine, this.machine)
  }
}
