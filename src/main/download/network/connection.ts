import type { OnReadOpts, Socket } from 'node:net'
import { Duplex } from 'node:stream'
import { Client, type Dispatcher } from 'undici'

/**
 * Stands between a socket and undici, which takes it for the socket. The socket itself stays ours: to pause, and to
 * read into a buffer of our choosing.
 */
export class SocketRelay extends Duplex {
  /** The option with which to open the socket. */
  readonly onread: OnReadOpts
  private socket: Socket | undefined

  constructor(buffer: Buffer) {
    super({ decodeStrings: false })
    this.onread = { buffer, callback: (length) => (this.push(Buffer.from(buffer.subarray(0, length))), true) }
  }

  attach(socket: Socket): void {
    this.socket = socket
    // TLS inside a proxy's tunnel has no `onread`.
    socket.on('data', (chunk) => this.push(chunk))
    socket.on('end', () => this.push(null))
    socket.on('error', (error) => this.destroy(error))
    socket.on('close', () => socket.readableEnded || this.destroy())
  }

  override _read(): void {}

  override _write(chunk: string, encoding: BufferEncoding, done: () => void): void {
    this.socket?.write(chunk, encoding)
    done()
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    this.socket?.destroy()
    done(error)
  }
}

const lost = Object.assign(new Error('the connection was closed'), { code: 'ECONNRESET' })

/** One open socket, and the undici client that speaks HTTP on it. It never reconnects. */
export class Connection {
  readonly origin: string
  readonly socket: Socket
  readonly isPublic: boolean
  /** Set where requests go to a proxy in the clear: the headers that it needs. */
  readonly proxyHeaders: string[] | undefined
  requests = 0
  private readonly client: Client

  constructor(origin: string, socket: Socket, relay: SocketRelay, isPublic: boolean, proxyHeaders?: string[]) {
    this.origin = origin
    this.socket = socket
    this.isPublic = isPublic
    this.proxyHeaders = proxyHeaders
    relay.on('error', () => {}).attach(socket)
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
    if (this.proxyHeaders) headers.push(...this.proxyHeaders)
    const target = this.proxyHeaders ? this.origin + path : path
    this.client.dispatch({ method: 'GET', path: target, headers, reset: !keepAlive, blocking: false }, handler)
  }
}
