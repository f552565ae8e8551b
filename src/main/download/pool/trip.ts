import { toLink } from '../lists/link.ts'
import { type Head, headerOf, type Receiver, type Reply, type Sink } from '../message.ts'
import type { Errand } from './errand.ts'
import type { Lane } from './lane.ts'
import type { Task } from './task.ts'

export interface TripListener<Kind extends Task> {
  onHead(trip: Trip<Kind>, head: Head): Sink | undefined
  onBytes(trip: Trip<Kind>, count: number): void
  onSlowLookup(trip: Trip<Kind>): () => Promise<void>
  onReply(trip: Trip<Kind>, reply: Reply): void
}

/** One request of an errand, on one worker. */
export class Trip<Kind extends Task> implements Receiver {
  readonly errand: Errand<Kind>
  readonly lane: Lane<Kind>
  worker: number
  /** The host's connections as it began, its own included. */
  readonly level: number
  sink: Sink | undefined
  private readonly listener: TripListener<Kind>

  constructor(errand: Errand<Kind>, lane: Lane<Kind>, worker: number, listener: TripListener<Kind>) {
    this.errand = errand
    this.lane = lane
    this.worker = worker
    this.level = lane.active
    this.listener = listener
  }

  onHead(head: Head): Sink | undefined {
    return (this.sink = this.listener.onHead(this, head))
  }

  onBytes(count: number): void {
    this.listener.onBytes(this, count)
  }

  onSlowLookup(): () => Promise<void> {
    return this.listener.onSlowLookup(this)
  }

  onReply(reply: Reply): void {
    this.listener.onReply(this, reply)
  }
}

/** Whether a whole file follows. No range is ever asked for, yet some servers answer with one that covers it all. */
export function isSuccess(head: Head): boolean {
  if (head.status !== 206) return head.status === 200 || head.status === 201 || head.status === 203
  const range = /^bytes 0-(\d+)\/(\d+)$/i.exec(headerOf(head, 'content-range') ?? '')
  return range !== null && Number(range[1]) + 1 === Number(range[2])
}

export const isRedirect = (status: number): boolean => [301, 302, 303, 307, 308].includes(status)

/** Where a Location header leads. Headers are read as Latin-1, and servers send UTF-8: each such byte is escaped as it came. */
export function linkIn(location: string, base: string): string | undefined {
  const escaped = location.replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`)
  return toLink(escaped, base)
}

/** Stands for the reply to a request that was never made. */
export function unsent(): Reply {
  const now = performance.now()
  return { bytes: 0, timings: { start: now, resolved: now, connected: now, secured: now, firstByte: now, end: now } }
}
