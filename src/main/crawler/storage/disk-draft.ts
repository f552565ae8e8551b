import { closeSync, openSync, renameSync, rmSync, writeSync } from 'node:fs'
import { dirname } from 'node:path'
import { causeOf, detailOf } from '#main/download/causes.ts'
import { mayBeBriefLock, renamePatiently } from '#main/storage/brief-locks.ts'
import { type Problem, ProblemError, toProblem } from '#shared/problem.ts'
import { copyInto, type FileWriter } from './file-writer.ts'

/** A file being written, which has no final name yet. Its methods throw a `ProblemError`. */
export interface Draft {
  write(chunk: Buffer): void
  /** Gives a promise where the file is not at `path` yet, with the problem if there is one. */
  commit(path: string): Promise<Problem | undefined> | undefined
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

/** Ends a draft outside any download, where nobody would catch an exception. */
export function concluding(
  draft: Draft,
  act: () => ReturnType<Draft['commit']>,
): ReturnType<Draft['commit']> | Problem {
  try {
    return act()
  } catch (error) {
    draft.discard()
    return toProblem(error)
  }
}

/** Writes are synchronous: they only reach the system's cache, and streams cost far more. */
export class DiskDraft implements Draft {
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

  commit(path: string): Promise<Problem | undefined> | undefined {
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
      // The whole folder of drafts goes when the store closes.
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
