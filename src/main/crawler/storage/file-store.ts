import { randomUUID } from 'node:crypto'
import { mkdirSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import { removeLeftover } from '#main/storage/brief-locks.ts'
import { DiskDraft, type Draft } from './disk-draft.ts'
import { FileWriter, slotBytes } from './file-writer.ts'
import { MemoryDraft } from './memory-draft.ts'

/** Creating a file costs about as much as writing this many bytes. */
const bytesPerFile = 100_000
/** A second thread is worth its start once this much has been written. */
const bytesBeforeWriter = 200 * bytesPerFile

/** Saves files whole or not at all: each is written as a draft, then renamed. It must be closed. */
export class FileStore {
  readonly folder: string
  private readonly draftFolder: string
  /** Keeps clear of an earlier store's drafts that could not be removed. */
  private readonly draftPrefix: string
  private readonly requireFolder: (() => void) | undefined
  private drafts = 0
  private bytesLeftAlone = availableParallelism() > 1 ? bytesBeforeWriter : Infinity
  private writer: FileWriter | undefined

  /**
   * Stores that share a folder need a `draftName` each, since what an earlier one left there is removed.
   * `requireFolder` throws where the folder has gone, and must not be made anew.
   */
  constructor(folder: string, draftName = '.crawl.partial', requireFolder?: () => void) {
    this.requireFolder = requireFolder
    this.folder = folder
    this.draftFolder = join(folder, draftName)
    this.draftPrefix = join(this.draftFolder, randomUUID().slice(0, 8))
    removeLeftover(this.draftFolder)
  }

  /** `expectedBytes` is only a hint. */
  draft(expectedBytes: number): Draft {
    const writer = this.findWriter(bytesPerFile)
    const slot = expectedBytes <= slotBytes ? writer?.borrow() : undefined
    return writer && slot ? new MemoryDraft(writer, slot, this.draftOnDisk) : this.draftOnDisk()
  }

  async close(): Promise<void> {
    this.bytesLeftAlone = Infinity
    await this.writer?.close()
    removeLeftover(this.draftFolder)
  }

  private readonly draftOnDisk = (): Draft =>
    new DiskDraft(`${this.draftPrefix}-${++this.drafts}.part`, this.findWriter, this.makeFolder)

  private readonly makeFolder = (path: string): void => {
    this.requireFolder?.()
    mkdirSync(path, { recursive: true })
  }

  private readonly findWriter = (bytes: number): FileWriter | undefined => {
    if ((this.bytesLeftAlone -= bytes) > 0) return this.writer
    this.bytesLeftAlone = Infinity
    try {
      return (this.writer = new FileWriter(`${this.draftPrefix}-writer.part`))
    } catch {
      // With no descriptor to spare for a thread, this one writes alone.
      return undefined
    }
  }
}
