import { randomUUID } from 'node:crypto'
import { mkdirSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import { removeLeftover } from '#main/storage/brief-locks.ts'
import { FileWriter, slotBytes } from './file-writer.ts'
import { DiskFile, MemoryFile, type PartialFile } from './partial-file.ts'

/** Creating a file costs about as much as writing this many bytes. */
const bytesPerFile = 100_000
/** A second thread is worth its start once this much has been written. */
const bytesBeforeWriter = 200 * bytesPerFile

/** Saves files whole or not at all: each is written under a temporary name, then renamed. It must be closed. */
export class FileStore {
  readonly folder: string
  private readonly partialFolder: string
  /** Keeps clear of an earlier store's partial files that could not be removed. */
  private readonly partialPrefix: string
  private readonly requireFolder: (() => void) | undefined
  private partialFiles = 0
  private bytesLeftAlone = availableParallelism() > 1 ? bytesBeforeWriter : Infinity
  private writer: FileWriter | undefined

  /**
   * Stores that share a folder need a `partialName` each, since what an earlier one left there is removed.
   * `requireFolder` throws where the folder has gone, and must not be made anew.
   */
  constructor(folder: string, partialName = '.crawl.partial', requireFolder?: () => void) {
    this.requireFolder = requireFolder
    this.folder = folder
    this.partialFolder = join(folder, partialName)
    this.partialPrefix = join(this.partialFolder, randomUUID().slice(0, 8))
    removeLeftover(this.partialFolder)
  }

  /** `expectedBytes` is only a hint. */
  create(expectedBytes: number): PartialFile {
    const writer = this.findWriter(bytesPerFile)
    const slot = expectedBytes <= slotBytes ? writer?.borrow() : undefined
    return writer && slot ? new MemoryFile(writer, slot, this.createOnDisk) : this.createOnDisk()
  }

  async close(): Promise<void> {
    this.bytesLeftAlone = Infinity
    await this.writer?.close()
    removeLeftover(this.partialFolder)
  }

  private readonly createOnDisk = (): PartialFile =>
    new DiskFile(`${this.partialPrefix}-${++this.partialFiles}.part`, this.findWriter, this.makeFolder)

  private readonly makeFolder = (path: string): void => {
    this.requireFolder?.()
    mkdirSync(path, { recursive: true })
  }

  private readonly findWriter = (bytes: number): FileWriter | undefined => {
    if ((this.bytesLeftAlone -= bytes) > 0) return this.writer
    this.bytesLeftAlone = Infinity
    try {
      return (this.writer = new FileWriter(`${this.partialPrefix}-writer.part`))
    } catch {
      // With no descriptor to spare for a thread, this one writes alone.
      return undefined
    }
  }
}
