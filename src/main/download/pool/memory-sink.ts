import type { Sink } from '../message.ts'

/** Keeps the start of a body, up to `maxBytes`. */
export class MemorySink implements Sink {
  private readonly chunks: Buffer[] = []
  private room: number

  constructor(maxBytes: number) {
    this.room = maxBytes
  }

  get body(): Buffer {
    return Buffer.concat(this.chunks)
  }

  write(chunk: Buffer): boolean {
    this.chunks.push(Buffer.from(chunk.subarray(0, this.room)))
    this.room = Math.max(0, this.room - chunk.length)
    return this.room > 0
  }

  end(): void {}
  abort(): void {}
}
