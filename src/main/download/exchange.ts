import type { Socket } from 'node:net'
import type { Dispatcher } from 'undici'
import { type Problem, ProblemError } from '#shared/problem.ts'
import type { BandwidthUser } from './bandwidth-share.ts'
import { causeOf } from './causes.ts'
import { decompressing, type Feeder } from './decompress.ts'
import { type Head, headerOf, type Receiver, type Reply, type Request, type Sink, type Timings } from './message.ts'
import type { Connection } from './network/connection.ts'
import type { Caller, Dialer } from './network/dialer.ts'
import { hostOf } from './target.ts'

// An unwanted body is read to its end, to keep the connection, only while that is cheap.
const maxUnwantedBytes = 65_536
const maxUnwantedMilliseconds = 500
/** How many times the usual silence a robots.txt is allowed. */
const robotsSilences = 3
const slowLookupMilliseconds = 200

/** What an exchange needs of the downloader. */
export interface ExchangeOwner {
  readonly userAgent: string
  readonly keepAlive: boolean
  readonly connectSeconds: number
  readonly idleSeconds: number
  readonly deadlineSeconds: number
  readonly dialer: Dialer
  /** Counts bytes of a body, and may hold their exchange back. */
  throttle(bytes: number, exchange: Exchange): void
  recycle(connection: Connection, isReusable: boolean): void
  deliver(exchange: Exchange, reply: Reply): void
}

/** One request and its answer, as undici's bare handler. */
export class Exchange implements Dispatcher.DispatchHandler, Caller, Feeder, BandwidthUser {
  readonly receiver: Receiver
  readonly timings: Timings
  socket: Socket | undefined
  done = false
  // Time is counted in the downloader's ticks, so that what we cause ourselves is not held against the server.
  elapsed = 0
  yielded = 0
  recentBytes = 0
  private readonly owner: ExchangeOwner
  private readonly request: Request
  private connection: Connection | undefined
  private head: Head | undefined
  private sink: Sink | undefined
  private bytes = 0
  private holds = 0
  private isClosing = false
  private silence = 0
  private isLookingUp = false
  private whenWorkerIsFree: (() => Promise<void>) | undefined

  constructor(owner: ExchangeOwner, request: Request, receiver: Receiver) {
    this.owner = owner
    this.request = request
    this.receiver = receiver
    this.timings = { start: performance.now(), resolved: 0, connected: 0, secured: 0, firstByte: 0, end: 0 }
  }

  dial(): void {
    this.connection = this.socket = undefined
    this.silence = 0
    this.owner.dialer.dial(this.request.origin, this.request.publicOnly, this).then(
      (connection) => (this.done ? connection.socket.destroy() : this.send(connection)),
      (error: unknown) => this.fail(error),
    )
  }

  async lookUp<Answer>(answer: Promise<Answer>): Promise<Answer> {
    this.isLookingUp = true
    try {
      return await answer
    } finally {
      await this.whenWorkerIsFree?.()
      this.whenWorkerIsFree = undefined
      this.isLookingUp = false
    }
  }

  send(connection: Connection): void {
    const { path, referer, authorization, compressed } = this.request
    const { userAgent, keepAlive } = this.owner
    const headers = ['user-agent', userAgent, 'accept', '*/*', 'accept-encoding', compressed ? 'gzip, br' : 'identity']
    if (referer) headers.push('referer', referer)
    if (authorization) headers.push('authorization', authorization)
    if (this.request.headers) headers.push(...this.request.headers)
    this.connection = connection
    this.socket = connection.socket
    this.silence = 0
    connection.get(path, headers, keepAlive, this)
  }

  onRequestStart(): void {}

  onResponseStart(_: unknown, status: number, headers: Head['headers']): void {
    if (status < 200 || this.done) return
    this.connection?.expectBody(headers)
    this.timings.firstByte = performance.now()
    this.silence = 0
    const head = (this.head = { status, headers, isPublic: this.connection?.isPublic ?? true })
    try {
      this.sink = this.receiver.onHead(head)
      const encoding = headers['content-encoding']
      if (this.sink && encoding) this.sink = decompressing(String(encoding), this.sink, this)
    } catch (error) {
      this.fail(error)
    }
  }

  onResponseData(_: unknown, chunk: Buffer): void {
    if (this.done || this.isClosing) return
    this.bytes += chunk.length
    this.recentBytes += chunk.length
    this.silence = 0
    try {
      this.receiver.onBytes(chunk.length)
      this.owner.throttle(chunk.length, this)
      if (this.holds > 0) this.socket?.pause()
      if (this.sink ? this.sink.write(chunk) === false : this.bytes > maxUnwantedBytes) this.cutShort()
    } catch (error) {
      this.fail(error)
    }
  }

  onResponseEnd(): void {
    const { head, connection } = this
    if (this.done || this.isClosing || !head || !connection) return
    // Without a length, only a clean close shows that the body is whole.
    const { errored } = connection.socket
    if (errored && this.sink && !head.headers['content-length'] && !head.headers['transfer-encoding'])
      return this.fail(errored)
    this.socket = undefined
    if (this.holds > 0) connection.socket.resume()
    this.owner.recycle(connection, headerOf(head, 'connection') !== 'close')
    this.closeSink()
  }

  onResponseError(_: unknown, error: Error): void {
    if (this.done || this.isClosing) return
    // A server may close a connection that it kept alive just as we use it again.
    const wasStale = !this.head && (this.connection?.requests ?? 0) > 1
    if (wasStale && causeOf(error, '').code === 'connection-reset') this.dial()
    else if (this.head && !this.sink) this.cutShort()
    // undici reports a request that it will not send at once, before `start` has returned.
    else queueMicrotask(() => this.fail(error))
  }

  hold(): void {
    this.holds++
    if (this.head) this.socket?.pause()
  }

  release(): void {
    if (--this.holds === 0 && this.head) this.socket?.resume()
  }

  cutShort(): void {
    if (this.done || this.isClosing) return
    this.socket?.destroy()
    this.closeSink()
  }

  fail(error: unknown): void {
    if (this.done) return
    this.socket?.destroy()
    this.sink?.abort()
    this.finish(causeOf(error, hostOf(this.request.origin)))
  }

  /** Checks the time limits. */
  tick(milliseconds: number): void {
    if (this.holds > 0 || this.isClosing) return
    if (this.isLookingUp) {
      // The resolver keeps its own time limit.
      if (performance.now() > this.timings.start + slowLookupMilliseconds)
        this.whenWorkerIsFree ??= this.receiver.onSlowLookup()
      return
    }
    const { connectSeconds, deadlineSeconds } = this.owner
    const idleSeconds = this.owner.idleSeconds * (this.request.isRobots ? robotsSilences : 1)
    const sinceStart = Math.min(milliseconds, performance.now() - this.timings.start)
    this.elapsed += sinceStart
    if (this.socket) this.silence += sinceStart
    const host = hostOf(this.request.origin)
    if (this.head && !this.sink) {
      if (performance.now() - this.timings.firstByte > maxUnwantedMilliseconds) this.cutShort()
    } else if (this.elapsed - this.yielded > deadlineSeconds * 1000)
      this.fail(new ProblemError('deadline-passed', { seconds: deadlineSeconds }))
    else if (!this.connection && this.silence > connectSeconds * 1000)
      this.fail(new ProblemError('connect-timeout', { host }))
    else if (this.connection && this.silence > idleSeconds * 1000 + milliseconds)
      this.fail(new ProblemError('read-timeout', { host, seconds: idleSeconds }))
  }

  private closeSink(): void {
    this.isClosing = true
    try {
      const closing = this.sink?.end()
      if (closing) return void closing.then(() => this.finish(), this.fail.bind(this))
    } catch (error) {
      return this.fail(error)
    }
    this.finish()
  }

  private finish(problem?: Problem): void {
    if (this.done) return
    this.done = true
    const { timings, head, bytes } = this
    timings.resolved ||= timings.start
    timings.connected ||= timings.resolved
    timings.secured ||= timings.connected
    timings.firstByte ||= timings.secured
    timings.end = performance.now()
    this.owner.deliver(this, { head, problem, bytes, timings })
  }
}
