import { closeSync, openSync, renameSync, rmSync, writeSync } from 'node:fs'
import { dirname } from 'node:path'
import { causeOf, detailOf } from '#main/download/causes.ts'
import { mayBeBriefLock, renamePatiently } from '#main/storage/brief-locks.ts'
import { type Problem, ProblemError, toProblem } from '#shared/problem.ts'
import { copyInto, type FileWriter } from './file-writer.ts'

/** A promise where the file is not at its path yet, with the problem if there is one. */
type Commit = Promise<Problem | undefined> | undefined

/** A file being written, which has no final name yet. Its methods throw a `ProblemError`. */
export interface PartialFile {
  write(chunk: Buffer): void
  commit(path: string): Commit
  discard(): void
}

/** Smaller pieces are not worth handing to the other thread. */
const leastPieceBytes = 100_000

function diskProblem(error: unknown): ProblemError {
  if (error instanceof ProblemError) return error
  const detail = detailOf(error)
  if (detail === 'ENOSPC' || detail === 'EDQUOT') return new ProblemError('disk-full')
  const cause = causeOf(error, '')
  return cause.code === 'local-limit' ? ProblemError.from(cause) : new ProblemError('write-failed', { detail })
}

/** Ends a file outside any download, where nobody would catch an exception. */
function concluding(file: PartialFile, act: () => Commit): Commit | Problem {
  try {
    return act()
  } catch (error) {
    file.discard()
    return toProblem(error)
  }
}

/** Writes are synchronous: they only reach the system's cache, and streams cost far more. */
export class DiskFile implements PartialFile {
  private readonly path: string
  private readonly findWriter: (bytes: number) => FileWriter | undefined
  private readonly makeFolder: (path: string) => void
  private readonly descriptor: number
  private isOpen = true
  private length = 0
  /** Pieces that the file writer still has, and what waits for them. */
  private pieces = 0
  private afterPieces: (() => void) | undefined
  private failure: unknown

  constructor(path: string, findWriter: (bytes: number) => FileWriter | undefined, makeFolder: (path: string) => void) {
    this.makeFolder = makeFolder
    this.path = path
    this.findWriter = findWriter
    this.descriptor = this.inFolder(path, () => openSync(path, 'wx'))
  }

  write(chunk: Buffer): void {
    const writer = chunk.length >= leastPieceBytes ? this.findWriter(chunk.length) : undefined
    let rest = chunk
    for (let slot; writer && rest.length >= leastPieceBytes && (slot = writer.borrowForPiece());) {
      this.handOver(writer, slot, rest.subarray(0, slot.length))
      rest = rest.subarray(slot.length)
    }
    this.writeAt(this.length, rest)
    this.length += rest.length
    if (this.failure) throw this.failure
  }

  commit(path: string): Commit {
    if (this.pieces > 0)
      return new Promise((resolve) => (this.afterPieces = () => resolve(concluding(this, () => this.commit(path)))))
    if (this.failure) throw this.failure
    return this.inFolder(path, () => {
      this.close()
      try {
        return void renameSync(this.path, path)
      } catch (error) {
        if (!mayBeBriefLock(error)) throw error
        return this.outwaitLock(path)
      }
    })
  }

  discard(): void {
    if (this.pieces > 0) return void (this.afterPieces = () => this.discard())
    try {
      this.close()
      rmSync(this.path, { force: true })
    } catch {
      // The whole folder of partial files goes when the store closes.
    }
  }

  /** Acts on a path, making its folder if that turns out to be missing. */
  private inFolder<Result>(path: string, act: () => Result): Result {
    try {
      try {
        return act()
      } catch (error) {
        if (detailOf(error) !== 'ENOENT') throw error
        this.makeFolder(dirname(path))
        return act()
      }
    } catch (error) {
      throw diskProblem(error)
    }
  }

  private async outwaitLock(path: string): Promise<Problem | undefined> {
    try {
      this.makeFolder(dirname(path))
      await renamePatiently(this.path, path)
      return undefined
    } catch (error) {
      this.discard()
      return diskProblem(error).problem
    }
  }

  private handOver(writer: FileWriter, slot: Buffer, piece: Buffer): void {
    const { length } = piece
    const position = this.length
    copyInto(slot, 0, piece)
    this.length += length
    this.pieces++
    writer.writePiece(slot, length, this.descriptor, position, (isWritten) => {
      if (!isWritten) this.writeAt(position, slot.subarray(0, length))
      writer.giveBack(slot)
      if (--this.pieces === 0) this.afterPieces?.()
    })
  }

  private writeAt(position: number, bytes: Buffer): void {
    try {
      for (let done = 0; done < bytes.length;)
        done += writeSync(this.descriptor, bytes, done, bytes.length - done, position + done)
    } catch (error) {
      this.failure ??= diskProblem(error)
    }
  }

  private close(): void {
    if (!this.isOpen) return
    this.isOpen = false
    closeSync(this.descriptor)
  }
}

/** A small file, gathered in a slot for the file writer to create. It moves to disk if it outgrows it, or the file writer fails. */
export class MemoryFile implements PartialFile {
  private readonly writer: FileWriter
  private readonly slot: Buffer
  private readonly openOnDisk: () => PartialFile
  private hasSlot = true
  private length = 0
  private onDisk: PartialFile | undefined

  constructor(writer: FileWriter, slot: Buffer, openOnDisk: () => PartialFile) {
    this.writer = writer
    this.slot = slot
    this.openOnDisk = openOnDisk
  }

  write(chunk: Buffer): void {
    if (this.onDisk || this.length + chunk.length > this.slot.length)
      return (this.onDisk ?? this.moveToDisk()).write(chunk)
    copyInto(this.slot, this.length, chunk)
    this.length += chunk.length
  }

  commit(path: string): Commit {
    if (this.onDisk) return this.onDisk.commit(path)
    return new Promise((resolve) =>
      this.writer.writeFile(this.slot, this.length, path, (isWritten) => {
        const ending = isWritten ? undefined : concluding(this, () => this.moveToDisk().commit(path))
        this.giveBack()
        resolve(ending)
      }),
    )
  }

  discard(): void {
    this.giveBack()
    this.onDisk?.discard()
  }

  private moveToDisk(): PartialFile {
    this.onDisk = this.openOnDisk()
    this.onDisk.write(this.slot.subarray(0, this.length))
    this.giveBack()
    return this.onDisk
  }

  private giveBack(): void {
    if (this.hasSlot) this.writer.giveBack(this.slot)
    this.hasSlot = false
  }
}
