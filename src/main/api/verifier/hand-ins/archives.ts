import { gunzipSync } from 'node:zlib'
import { unzipSync } from 'fflate'
import { parseTar } from 'nanotar'
import { ProblemError } from '../../../../shared/problem.ts'

export const maxArchiveBytes = 1_000_000_000

export interface Entry {
  name: string
  /** Absent where the entry is larger than it may be. */
  bytes?: Uint8Array
}

export interface Unpacking {
  /** The most bytes that an entry of that name may have, or 0 to leave it out. */
  limitOf(name: string): number
  /** What may still be unpacked, over all the archives of a grading that are inside one file. */
  room: number
}

const tooLarge = (path: string): ProblemError =>
  new ProblemError('archive-too-large', { path, megabytes: maxArchiveBytes / 1e6 })

function unzip(path: string, bytes: Uint8Array, unpacking: Unpacking): Entry[] {
  const names: string[] = []
  const unpacked = unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      const limit = unpacking.limitOf(name)
      if (limit === 0) return false
      names.push(name)
      const length = Math.max(size, originalSize)
      if (length > limit) return false
      if ((unpacking.room -= length) < 0) throw tooLarge(path)
      return true
    },
  })
  return names.map((name) => ({ name, bytes: unpacked[name] }))
}

function untar(path: string, bytes: Uint8Array, unpacking: Unpacking): Entry[] {
  const tar = /\.tar$/i.test(path) ? bytes : gunzipSync(bytes, { maxOutputLength: Math.max(1, unpacking.room) })
  unpacking.room -= tar.length
  return parseTar(new Uint8Array(tar).buffer).flatMap(({ name, type, data = new Uint8Array() }) => {
    const limit = type === 'file' ? unpacking.limitOf(name) : 0
    return limit === 0 ? [] : [{ name, bytes: data.length > limit ? undefined : data }]
  })
}

/** The wanted entries of a ZIP or tar archive. Nothing is written to disk, so a name can lead nowhere. */
export function unpack(path: string, bytes: Uint8Array, unpacking: Unpacking): Entry[] {
  try {
    return (/\.zip$/i.test(path) ? unzip : untar)(path, bytes, unpacking)
  } catch (error) {
    if (error instanceof ProblemError) throw error
    if ((error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE') throw tooLarge(path)
    throw new ProblemError('archive-damaged', { path })
  }
}
