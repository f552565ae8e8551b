import type { Transform } from 'node:stream'
import { finished } from 'node:stream/promises'
import { ProblemError } from '#shared/problem.ts'
import type { Sink } from './message.ts'

/** The download that feeds a decoder. */
export interface Feeder {
  /** Stops reading until `release`. */
  hold(): void
  release(): void
  fail(error: unknown): void
  /** The sink has all that it wants. */
  cutShort(): void
}

function decoderFor(encoding: string, first: Buffer): Transform {
  const zlib = process.getBuiltinModule('node:zlib')
  const options = { chunkSize: 256 * 1024 }
  if (encoding === 'br') return zlib.createBrotliDecompress(options)
  if (encoding === 'zstd') return zlib.createZstdDecompress(options)
  // Some servers send "deflate" without the zlib header that the name promises.
  if (encoding === 'deflate' && (first[0] & 0x0f) !== 8) return zlib.createInflateRaw(options)
  return zlib.createUnzip(options)
}

/** Undoes a Content-Encoding piece by piece, so that the sink's size cap stops a bomb early. */
export function decompressing(contentEncoding: string, sink: Sink, feeder: Feeder): Sink {
  const encoding = contentEncoding.trim().toLowerCase()
  const broken = (): ProblemError => new ProblemError('bad-encoding', { encoding: encoding.slice(0, 40) })
  // Misconfigured servers put a charset or "none" here, and browsers then take the body as it is.
  if (!/gzip|deflate|\bbr\b|zstd|compress\b/.test(encoding)) return sink
  if (!/^((x-)?gzip|deflate|br|zstd)$/.test(encoding)) throw broken()

  let decoder: Transform | undefined
  let isCut = false
  const pass = (chunk: Buffer): void => {
    if (decoder?.destroyed) return
    try {
      if (sink.write(chunk) !== false) return
      isCut = true
      decoder?.destroy()
      feeder.cutShort()
    } catch (error) {
      feeder.fail(error)
    }
  }
  return {
    write(chunk) {
      decoder ??= decoderFor(encoding, chunk)
        .on('data', pass)
        .on('error', () => feeder.fail(broken()))
      feeder.hold()
      decoder.write(Buffer.from(chunk), () => feeder.release())
    },
    async end() {
      if (decoder && !isCut) await finished(decoder.end()).catch(() => (isCut ? undefined : Promise.reject(broken())))
      await sink.end()
    },
    abort() {
      decoder?.destroy()
      sink.abort()
    },
  }
}
