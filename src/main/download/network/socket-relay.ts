import type { OnReadOpts, Socket } from 'node:net'
import { Duplex } from 'node:stream'

const blankLine = Buffer.from('\r\n\r\n')

/**
 * Stands between a socket and undici, which takes it for the socket. The socket itself stays ours: to pause, and to
 * read into a buffer that all sockets share, which saves an allocation for each read.
 *
 * The next read overwrites that buffer. So what a parser may have to keep, a head or the framing of chunks, is copied.
 * Only a plain body is lent, since it goes straight on to our own handler.
 */
export class SocketRelay extends Duplex {
  /** The option with which to open the socket. */
  readonly onread: OnReadOpts
  /** What the server sends next. */
  expected: 'head' | 'chunks' | 'body' = 'head'
  private socket: Socket | undefined
  private offered: Buffer | undefined

  constructor(buffer: Buffer) {
    super()
    this.onread = { buffer, callback: (length) => this.receive(buffer, length) }
    // undici listens only once it has a request to send.
    this.on('error', () => {})
  }

  attach(socket: Socket): void {
    this.socket = socket
    // The socket has its own queue for writes.
    this.write = socket.write.bind(socket)
    // TLS inside a proxy's tunnel has no `onread`.
    socket.on('data', (chunk: Buffer) => this.offer(chunk))
    socket.on('end', () => this.push(null))
    socket.on('error', (error) => this.destroy(error))
    socket.on('close', () => socket.readableEnded || this.destroy())
  }

  override read(size?: number): Buffer | null {
    const { offered } = this
    if (!offered || size !== undefined || this.readableLength > 0) return super.read(size) as Buffer | null
    this.offered = undefined
    return offered
  }

  override _read(): void {}

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    this.socket?.destroy()
    done(error)
  }

  private receive(buffer: Buffer, length: number): true {
    let rest = buffer.subarray(0, length)
    const blank = this.expected === 'head' ? rest.indexOf(blankLine) : -1
    if (blank >= 0) {
      this.offer(Buffer.from(rest.subarray(0, blank + blankLine.length)))
      rest = rest.subarray(blank + blankLine.length)
    }
    if (rest.length > 0) this.offer(this.expected === 'body' ? rest : Buffer.from(rest))
    return true
  }

  /** Lets the reader take a chunk at once. One that it leaves for later is queued, as a copy. */
  private offer(chunk: Buffer): void {
    if (this.destroyed) return
    this.offered = chunk
    this.emit('readable')
    if (this.offered) this.push(Buffer.from(chunk))
    this.offered = undefined
  }
}
