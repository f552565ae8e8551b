import { closeSync, mkdirSync, openSync, renameSync, rmSync, writeSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { ProblemError } from '../../../shared/problem.ts'
import { causeOf, detailOf } from '../download/causes.ts'

/** A file being written, which has no final name yet. Its methods throw a `ProblemError`. */
export interface Draft {
  write(chunk: Buffer): void
  /** `file` is relative to the store's folder. */
  commit(file: string): void | Promise<void>
  discard(): void
}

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

  /** Stores that share a folder need a `draftName` each, since what an earlier one left there is removed. */
  constructor(folder: string, draftName = '.partial') {
    this.folder = folder
    this.draftFolder = join(folder, draftName)
    this.close()
  }

  draft(): Draft {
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

  close(): void {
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
