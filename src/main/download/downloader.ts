import { fetchSettingsSchema } from '#shared/crawler/settings.ts'
import { ProblemError } from '#shared/problem.ts'
import { BandwidthShare } from './bandwidth-share.ts'
import { Exchange, type ExchangeOwner } from './exchange.ts'
import type { Receiver, Reply, Request } from './message.ts'
import type { Connection } from './network/connection.ts'
import { Dialer } from './network/dialer.ts'
import { IdleConnections } from './network/idle-connections.ts'
import { defaultUserAgent, type NetworkSettings } from './settings.ts'
import { Timers } from './timers.ts'

const defaults = fetchSettingsSchema.parse({})
const tickMilliseconds = 50
/** How far a capped link may catch up after timers that ran late. */
const burstMilliseconds = 50

/** The one download path: single requests with no policy. Redirects, retries and politeness are the pool's. */
export class Downloader implements ExchangeOwner {
  readonly userAgent: string
  readonly keepAlive: boolean
  readonly connectSeconds: number
  readonly idleSeconds: number
  readonly deadlineSeconds: number
  readonly dialer: Dialer
  readonly idle: IdleConnections
  readonly bandwidth: BandwidthShare
  /** Not a Set, whose outgrown tables would keep each finished exchange alive until a full garbage collection. */
  private readonly exchanges: Exchange[] = []
  private readonly millisecondsPerByte: number
  /** When a capped link will have carried all that was read so far. */
  private linkFreeAt = 0
  private readonly timers = new Timers()
  private readonly ticker: NodeJS.Timeout
  private paused: Exchange[] | undefined
  private isClosed = false

  constructor(settings: NetworkSettings, maxIdleConnections: number) {
    const { maxBitsPerSecond = Infinity } = settings
    this.userAgent = settings.userAgent ?? defaultUserAgent
    this.keepAlive = settings.keepAlive ?? true
    this.connectSeconds = settings.connectSeconds ?? defaults.connectSeconds
    this.idleSeconds = settings.idleSeconds ?? defaults.idleSeconds
    this.deadlineSeconds = settings.deadlineSeconds ?? defaults.deadlineSeconds
    this.millisecondsPerByte = 8000 / maxBitsPerSecond
    // Under a cap, one read is a millisecond or so of the link, which keeps the flow even.
    const evenRead = Math.max(2048, Math.min(1024 * 1024, Math.floor(1 / this.millisecondsPerByte)))
    this.dialer = new Dialer(settings, settings.readBufferBytes ?? evenRead)
    this.idle = new IdleConnections(maxIdleConnections)
    this.bandwidth = new BandwidthShare(this.deadlineSeconds)

    let tickedAt = performance.now()
    const tick = (): void => {
      // A long gap means that this machine slept or was busy, which is not the servers' doing.
      const milliseconds = Math.min(performance.now() - tickedAt, 10 * tickMilliseconds)
      tickedAt = performance.now()
      for (const exchange of [...this.exchanges]) exchange.tick(milliseconds)
      if (!this.paused) this.bandwidth.tick(milliseconds, this.exchanges)
    }
    this.ticker = setInterval(tick, tickMilliseconds)
  }

  start(request: Request, receiver: Receiver): void {
    const exchange = new Exchange(this, request, receiver)
    this.exchanges.push(exchange)
    const connection = this.idle.take(request.origin, request.publicOnly)
    if (connection) exchange.send(connection)
    else exchange.dial()
  }

  /** Stops reading, and stops the clocks, of the downloads under way. */
  pause(): void {
    if (this.paused) return
    this.paused = [...this.exchanges]
    for (const exchange of this.paused) exchange.hold()
  }

  resume(): void {
    for (const exchange of this.paused ?? []) exchange.release()
    this.paused = undefined
  }

  /** Ends everything at once. Sinks are aborted, and receivers hear nothing more. */
  close(): void {
    this.isClosed = true
    clearInterval(this.ticker)
    this.timers.clear()
    this.dialer.resolver.close()
    for (const exchange of [...this.exchanges]) exchange.fail(new ProblemError('job-cancelled'))
    for (const socket of this.dialer.sockets) socket.destroy()
  }

  /** Charges bytes to the bandwidth cap, and holds their download until the link has had time to carry them. */
  throttle(bytes: number, exchange: Exchange): void {
    this.bandwidth.bytes += bytes
    if (this.millisecondsPerByte === 0) return
    const now = performance.now()
    this.linkFreeAt = Math.max(this.linkFreeAt, now - burstMilliseconds) + bytes * this.millisecondsPerByte
    if (this.linkFreeAt <= now) return
    exchange.hold()
    this.whenLinkIsFree(() => exchange.release())
  }

  recycle(connection: Connection, isReusable: boolean): void {
    if (isReusable && this.keepAlive) this.idle.put(connection)
    else connection.socket.destroy()
  }

  deliver(exchange: Exchange, reply: Reply): void {
    const { receiver } = exchange
    this.exchanges.splice(this.exchanges.indexOf(exchange), 1)
    if (this.isClosed) return
    // A file that came in one read was never held, so its worker waits in its place.
    if (this.linkFreeAt > reply.timings.end) this.whenLinkIsFree(() => receiver.onReply(reply))
    else receiver.onReply(reply)
  }

  private whenLinkIsFree(action: () => void): void {
    this.timers.after(this.linkFreeAt - performance.now(), action)
  }
}
