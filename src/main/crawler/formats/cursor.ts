const nothing = Buffer.alloc(0)

/** A place in a file that arrives in chunks. It only moves forward, and keeps only the bytes that it waits on. */
export class Cursor {
  private bytes: Buffer = nothing
  /** Within `bytes`, or beyond them after a long skip. */
  private at = 0
  /** Where `bytes` starts in the file. */
  private start = 0

  get position(): number {
    return this.start + this.at
  }

  get unread(): Buffer {
    return this.bytes.subarray(this.at)
  }

  /** The chunk is read in place until `release`. */
  append(chunk: Buffer): void {
    this.bytes = this.bytes.length > 0 ? Buffer.concat([this.bytes, chunk]) : chunk
  }

  release(): void {
    const passed = Math.min(this.at, this.bytes.length)
    this.bytes = passed < this.bytes.length ? Buffer.from(this.bytes.subarray(passed)) : nothing
    this.start += passed
    this.at -= passed
  }

  /** Whether this many bytes have arrived from here on. With 0, whether all that was skipped has. */
  has(count: number): boolean {
    return this.at + count <= this.bytes.length
  }

  skip(count: number): void {
    this.at += count
  }

  /** Moves past the next `mark`, if it has arrived. */
  skipPast(mark: Buffer): boolean {
    const { bytes } = this
    const found = bytes.indexOf(mark, this.at)
    if (found >= 0) this.at = found + mark.length
    else {
      // The next chunk may complete a mark that starts in the last bytes.
      this.at = Math.max(this.at, bytes.length - mark.length + 1)
      while (this.at < bytes.length && bytes[this.at] !== mark[0]) this.at++
    }
    return found >= 0
  }

  byte(offset = 0): number {
    return this.bytes[this.at + offset]
  }

  bigEndian(offset: number, size: number): number {
    return this.bytes.readUIntBE(this.at + offset, size)
  }

  littleEndian(offset: number, size: number): number {
    return this.bytes.readUIntLE(this.at + offset, size)
  }

  text(offset: number, size: number): string {
    return this.bytes.toString('latin1', this.at + offset, this.at + offset + size)
  }
}

/**
 * Follows a format's structure to its end, and returns whether it was sound. It yields to wait for more bytes: with
 * true, if the file would be whole without them.
 */
export type Walk = Generator<boolean | undefined, boolean, void>

/** Ends once the file has reached this size. */
export function* reach(file: Cursor, size: number): Walk {
  file.skip(Math.max(0, size - file.position))
  while (!file.has(0)) yield
  return true
}
