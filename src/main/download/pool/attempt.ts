import { type Head, headerOf, type Receiver, type Reply, type Sink } from '../message.ts'
import type { PoolHost } from './pool-host.ts'
import type { PoolRequest } from './request.ts'
import type { Task } from './task.ts'

/** One for all of a pool's attempts, which then need no closures of their own. */
export interface AttemptListener<Kind extends Task> {
  onHead(attempt: Attempt<Kind>, head: Head): Sink | undefined
  onBytes(attempt: Attempt<Kind>, count: number): void
  onSlowLookup(attempt: Attempt<Kind>): () => Promise<void>
  onReply(attempt: Attempt<Kind>, reply: Reply): void
}

/** One sending of a request, on one worker. */
export class Attempt<Kind extends Task = Task> implements Receiver {
  readonly request: PoolRequest<Kind>
  readonly host: PoolHost<Kind>
  worker: number
  /** The host's connections as it began, its own included. */
  readonly level: number
  /** The answer's body is wanted, even if no sink could be opened for it. */
  isAccepted = false
  sink: Sink | undefined
  private readonly listener: AttemptListener<Kind>

  constructor(request: PoolRequest<Kind>, host: PoolHost<Kind>, worker: number, listener: AttemptListener<Kind>) {
    this.request = request
    this.host = host
    this.worker = worker
    this.level = host.active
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

/** Whether a whole file follows. Some servers answer unasked with a range that covers it all. */
export function isSuccess(head: Head): boolean {
  if (head.status !== 206) return head.status === 200 || head.status === 201 || head.status === 203
  const range = /^bytes 0-(\d+)\/(\d+)$/i.exec(headerOf(head, 'content-range') ?? '')
  return range !== null && Number(range[1]) + 1 === Number(range[2])
}
