import type { Socket } from 'node:net'
import type { Duplex } from 'node:stream'
import { Client, type Dispatcher } from 'undici'
import type { Head } from '../message.ts'
import type { SocketRelay } from './socket-relay.ts'

const lost = Object.assign(new Error('the connection was closed'), { code: 'ECONNRESET' })

/** One open socket, and the undici client that speaks HTTP on it. It never reconnects. */
export class Connection {
  readonly origin: string
  readonly socket: Socket
  readonly isPublic: boolean
  /** Set where requests go to a proxy in the clear: the headers that it needs. */
  readonly proxyHeaders: string[] | undefined
  requests = 0
  private readonly relay: SocketRelay
  private readonly client: Client

  constructor(origin: string, socket: Socket, relay: SocketRelay, isPublic: boolean, proxyHeaders?: string[]) {
    this.origin = origin
    this.socket = socket
    this.isPublic = isPublic
    this.proxyHeaders = proxyHeaders
    this.relay = relay
    relay.attach(socket)
    this.client = new Client(origin, {
      connect: (_, done) =>
        queueMicrotask(() => (socket.destroyed ? done(lost, null) : done(null, relay as Duplex as Socket))),
      allowH2: false,
      // The downloader keeps the time limits, more finely than undici does.
      headersTimeout: 0,
      bodyTimeout: 0,
      keepAliveMaxTimeout: 10_000,
      maxHeaderSize: 65_536,
    })
  }

  get(path: string, headers: string[], keepAlive: boolean, handler: Dispatcher.DispatchHandler): void {
    this.requests++
    this.relay.expected = 'head'
    if (this.proxyHeaders) headers.push(...this.proxyHeaders)
    const target = this.proxyHeaders ? this.origin + path : path
    this.client.dispatch({ method: 'GET', path: target, headers, reset: !keepAlive, blocking: false }, handler)
  }

  /** To be told as each answer's head arrives. Until then, every read is copied. */
  expectBody(headers: Head['headers']): void {
    this.relay.expected = headers['transfer-encoding'] ? 'chunks' : 'body'
  }
}
