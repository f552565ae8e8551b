import { closeSync, mkdirSync, openSync, renameSync, rmSync, writeSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { dirname, join } from 'node:path'
import { type Problem, ProblemError, toProblem } from '../../../shared/problem.ts'
import { causeOf, detailOf } from '../download/causes.ts'
import { Scribe } from './scribe.ts'

/** A file being written, which has no final name yet. Its methods throw a `ProblemError`. */
export interface Draft {
  write(chunk: Buffer): void
  /** `file` is relative to the store's folder. Gives a promise where it is not there yet, with the problem if any. */
  commit(file: string): Promise<Problem | undefined> | undefined
  discard(): void
}

/** A second thread is worth its start once this many files have come. */
const filesBeforeScribe = 200

function diskProblem(error: unknown): ProblemError {
  const detail = detailOf(error)
  if (detail === 'ENOSPC' || detail === 'EDQUOT') return new ProblemError('disk-full')
  const cause = causeOf(error, '')
  return cause.code === 'local-limit' ? ProblemError.from(cause) : new ProblemError('write-failed', { detail })
}

/** Saves files whole or not at all. Writes are synchronous: they go to the system's cache, and streams cost far more. */
export class FileStore {
  private readonly folder: string
  private readonly draftFolder: string
  private drafts = 0
  private scribe: Scribe | undefined

  /** Stores that share a folder need a `draftName` each, since what an earlier one left there is removed. */
  constructor(folder: string, draftName = '.partial') {
    this.folder = folder
    this.draftFolder = join(folder, draftName)
    this.removeDrafts()
  }

  /** `expectedBytes` is only a hint. */
  draft(expectedBytes: number): Draft {
    if (this.drafts === filesBeforeScribe && availableParallelism() > 1)
      this.scribe ??= startScribe(`${this.draftFolder}/scribe.part`)
    const slot = this.scribe?.borrow(expectedBytes)
    return this.scribe && slot ? this.draftInMemory(this.scribe, slot) : this.draftOnDisk()
  }

  async close(): Promise<void> {
    await this.scribe?.close()
    this.removeDrafts()
  }

  private draftInMemory(scribe: Scribe, slot: Buffer): Draft {
    let length = 0
    let onDisk: Draft | undefined
    let hasSlot = true
    const giveBack = (): void => {
      if (hasSlot) scribe.giveBack(slot)
      hasSlot = false
    }
    const moveToDisk = (): Draft => {
      onDisk = this.draftOnDisk()
      onDisk.write(slot.subarray(0, length))
      giveBack()
      return onDisk
    }
    const discard = (): void => {
      giveBack()
      onDisk?.discard()
    }
    const finish = (file: string, isWritten: boolean): Problem | undefined => {
      try {
        if (isWritten) giveBack()
        else void moveToDisk().commit(file)
      } catch (error) {
        discard()
        return toProblem(error)
      }
    }
    return {
      write(chunk) {
        if (onDisk || length + chunk.length > slot.length) return (onDisk ?? moveToDisk()).write(chunk)
        // Unlike `copy` and `set`, this does not slow down for shared memory that is not aligned.
        if (chunk.length > 0) slot.fill(chunk, length, (length += chunk.length))
      },
      commit: (file) =>
        onDisk
          ? onDisk.commit(file)
          : new Promise((resolve) =>
              scribe.write(slot, length, `${this.folder}/${file}`, (isWritten) => resolve(finish(file, isWritten))),
            ),
      discard,
    }
  }

  private draftOnDisk(): Draft {
    const path = `${this.draftFolder}/${++this.drafts}.part`
    let descriptor: number | undefined = inFolder(path, () => openSync(path, 'wx'))
    const close = (): void => {
      const open = descriptor
      descriptor = undefined
      if (open !== undefined) closeSync(open)
    }
    return {
      write(chunk) {
        try {
          for (let done = 0; done < chunk.length;) done += writeSync(descriptor as number, chunk, done)
        } catch (error) {
          throw diskProblem(error)
        }
      },
      commit: (file) => {
        const target = `${this.folder}/${file}`
        inFolder(target, () => {
          close()
          renameSync(path, target)
        })
        return undefined
      },
      discard() {
        try {
          close()
          rmSync(path, { force: true })
        } catch {
          // The whole folder of drafts goes when the store closes.
        }
      },
    }
  }

  private removeDrafts(): void {
    rmSync(this.draftFolder, { recursive: true, force: true })
  }
}

/** Acts on a path, making its folder if that turns out to be missing. */
function inFolder<Result>(path: string, act: () => Result): Result {
  try {
    try {
      return act()
    } catch (error) {
      if (detailOf(error) !== 'ENOENT') throw error
      mkdirSync(dirname(path), { recursive: true })
      return act()
    }
  } catch (error) {
    throw diskProblem(error)
  }
}

function startScribe(draft: string): Scribe | undefined {
  try {
    return new Scribe(draft)
  } catch {
    // With no descriptor to spare for a thread, this one writes alone.
    return undefined
  }
}
