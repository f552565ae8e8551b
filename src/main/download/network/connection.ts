/* eslint-disable-next-line @typescript-eslint/triple-slash-reference -- every project that reaches this file needs them */
/// <reference path="./undici.d.ts" />
import type { OnReadOpts, Socket } from 'node:net'
import type { Dispatcher } from 'undici'
import symbols from 'undici/lib/core/symbols.js'
import Client from 'undici/lib/dispatcher/client.js'

interface Parser {
  headers: Buffer[]
  paused: boolean
  execute(chunk: Uint8Array): void
}

/**
 * Has a socket read into `buffer`, which all sockets share, and hands each read to undici's parser. This saves an
 * allocation per read, and is the only code that knows undici's insides, which is why its version is pinned.
 */
export function readInto(buffer: Buffer): OnReadOpts {
  return {
    buffer,
    callback(this: Socket & Record<symbol, Parser | null | undefined>, length: number): boolean {
      const parser = this[symbols.kParser]
      if (!parser || parser.paused || this.destroyed) return true
      parser.execute(buffer.subarray(0, length))
      // The parser keeps views of the headers until it has them all, and the next read would overwrite them.
      if (parser.headers.length > 0)
        parser.headers = parser.headers.map((part) => (part.buffer === buffer.buffer ? Buffer.from(part) : part))
      return true
    },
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

  constructor(origin: string, socket: Socket, isPublic: boolean, proxyHeaders?: string[]) {
    this.origin = origin
    this.socket = socket
    this.isPublic = isPublic
    this.proxyHeaders = proxyHeaders
    this.client = new Client(origin, {
      connect: (_, done) => queueMicrotask(() => (socket.destroyed ? done(lost, null) : done(null, socket))),
      allowH2: false,
      useMilo: false,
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
