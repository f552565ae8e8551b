import { Readable } from 'node:stream'
import { buffer } from 'node:stream/consumers'
import { pipeline } from 'node:stream/promises'
import { createGunzip } from 'node:zlib'
import { filetypename } from 'magic-bytes.js'
import { ProblemError } from '#shared/problem.ts'

export const maxArchiveBytes = 1_000_000_000

export interface Entry {
  name: string
  kind: 'file' | 'folder' | 'link'
  /** Absent where the entry is not wanted, is larger than it may be, or has a fault. */
  bytes?: Uint8Array
  fault?: 'archive-entry-damaged' | 'archive-encrypted'
}

export interface Unpacking {
  /** The most bytes that an entry of that name may have, or 0 to leave it packed. */
  limitOf(name: string): number
  /** What may still be unpacked, over all the archives of a grading that are inside one file. */
  room: number
}

function spend(unpacking: Unpacking, bytes: number, path: string): void {
  if (bytes > unpacking.room) throw new ProblemError('archive-too-large', { path, megabytes: maxArchiveBytes / 1e6 })
  unpacking.room -= bytes
}

async function* unzip(path: string, bytes: Uint8Array, unpacking: Unpacking): AsyncGenerator<Entry> {
  const { Uint8ArrayReader, Uint8ArrayWriter, ZipReader } = await import('@zip.js/zip.js/lib/zip-core-native.js')
  const { default: iconv } = await import('iconv-lite')
  const reader = new ZipReader(new Uint8ArrayReader(bytes), {
    strictness: 'tolerant',
    checkCrc32: true,
    useWebWorkers: false,
    // Explorer writes names in code page 850 in Western Europe. It has the usual letters of 437, and È, À or Ô too.
    decodeText: (name, encoding) => (encoding === 'cp437' ? iconv.decode(name, 'cp850') : undefined),
  })
  for await (const entry of reader.getEntriesGenerator()) {
    const { filename: name, uncompressedSize: size } = entry
    const limit = unpacking.limitOf(name)
    if (entry.directory || name.endsWith('\\')) yield { name, kind: 'folder' }
    else if (entry.symlink) yield { name, kind: 'link' }
    else if (limit === 0 || size > limit) yield { name, kind: 'file' }
    else if (entry.encrypted) yield { name, kind: 'file', fault: 'archive-encrypted' }
    else {
      // The reader stops at the size that an entry declares.
      spend(unpacking, Math.max(size, entry.compressedSize), path)
      const content = await entry.getData(new Uint8ArrayWriter()).catch(() => undefined)
      yield { name, kind: 'file', bytes: content, fault: content ? undefined : 'archive-entry-damaged' }
    }
  }
}

async function* untar(path: string, tar: Readable, unpacking: Unpacking): AsyncGenerator<Entry> {
  const entries = (await import('tar-stream')).extract()
  async function* counted(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    for await (const chunk of chunks) {
      spend(unpacking, chunk.length, path)
      yield chunk
    }
  }
  // A failure destroys `entries`, and is thrown by the loop.
  pipeline(tar, counted, entries as unknown as NodeJS.WritableStream).catch(() => undefined)
  for await (const entry of entries) {
    const { name, type, size } = entry.header
    const kind = type === 'directory' ? 'folder' : type === 'file' ? 'file' : 'link'
    const limit = kind === 'file' ? unpacking.limitOf(name) : 0
    if (limit > 0 && size <= limit) yield { name, kind, bytes: await buffer(entry as AsyncIterable<Uint8Array>) }
    else {
      entry.resume()
      yield { name, kind }
    }
  }
}

/** The entries of an archive, whose format its bytes tell. Nothing is written to disk, so a name can lead nowhere. */
export async function* unpack(path: string, bytes: Uint8Array, unpacking: Unpacking): AsyncGenerator<Entry> {
  const formats = filetypename(bytes)
  try {
    if (formats.includes('tar')) yield* untar(path, Readable.from([bytes]), unpacking)
    else if (formats.includes('gz')) yield* untar(path, createGunzip().end(bytes), unpacking)
    else if (formats.some((format) => /^(rar|7z|xz|bz2)$/.test(format)))
      throw new ProblemError('archive-unsupported', { path })
    else yield* unzip(path, bytes, unpacking)
  } catch (error) {
    throw error instanceof ProblemError ? error : new ProblemError('archive-damaged', { path })
  }
}
