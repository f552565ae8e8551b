import { Meter } from '#main/download/meter.ts'
import type { WorkerRow, WorkerState } from '#shared/crawler/crawl.ts'
import type { Message, Report } from '../protocol.ts'

const silenceMilliseconds = 4000
const maxWorkers = 1000
/** Statuses arrive in steps, which would show as spikes if sampled as often as a local crawl's bytes. */
const sampleSeconds = 0.5

interface Entry {
  status: Message<'status'>
  heardAt: number
  files: number
  meter: Meter
}

const stateOf = ({ status: { state }, heardAt }: Entry): WorkerState =>
  state !== 'left' && heardAt < performance.now() - silenceMilliseconds ? 'lost' : state
const isAvailable = (entry: Entry): boolean => ['working', 'idle'].includes(stateOf(entry))

/** The workers that have taken part in this run. */
export class WorkerTable {
  sharesFolder = false
  private readonly entries = new Map<string, Entry>()
  private readonly clock = new Meter()
  private sampledAt = 0

  /** The identifiers of those that take work now. */
  get available(): string[] {
    return [...this.entries.values()].filter(isAvailable).map(({ status }) => status.id)
  }

  get connections(): number {
    return [...this.entries.values()].filter(isAvailable).reduce((sum, { status }) => sum + status.connections, 0)
  }

  hear(status: Message<'status'>): void {
    let entry = this.entries.get(status.id)
    if (!entry) {
      if (this.entries.size >= maxWorkers) return
      this.entries.set(status.id, (entry = { status, heardAt: 0, files: 0, meter: new Meter() }))
      if (this.sampledAt > 0) entry.meter.sample(this.sampledAt)
    }
    entry.status = status
    entry.heardAt = performance.now()
    entry.meter.bytes += status.bytes
  }

  countFile({ id, sharesFolder }: Report['worker']): void {
    this.sharesFolder ||= sharesFolder
    const entry = this.entries.get(id)
    if (entry) entry.files++
  }

  /** Deals `batches` out evenly, so that the first worker to wake does not take them all. */
  quotas(batches: number): Message<'quotas'> {
    const { available } = this
    const quotaAt = (place: number): number => Math.max(1, Math.ceil((batches - place) / available.length))
    return Object.fromEntries(available.map((id, place) => [id, quotaAt(place)]))
  }

  /** To be called often. */
  sample(isFinal = false): void {
    const { seconds } = this.clock
    if (seconds < this.sampledAt + sampleSeconds && !isFinal) return
    this.sampledAt = seconds
    for (const { meter } of this.entries.values()) meter.sample(seconds)
  }

  rows(isFinal: boolean): WorkerRow[] {
    return [...this.entries.values()].map((entry) => {
      const { status, files, meter } = entry
      const state = stateOf(entry)
      return {
        name: status.name,
        state: isFinal && state === 'working' ? 'idle' : state,
        connections: state === 'working' && !isFinal ? status.connections : 0,
        files,
        bytes: meter.bytes,
        bitsPerSecond: isFinal ? (meter.bytes * 8) / this.sampledAt : meter.bitsPerSecond,
        bandwidth: meter.series,
      }
    })
  }
}
