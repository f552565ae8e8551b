import { rmSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import { DiskDraft, type Draft } from './disk-draft.ts'
import { MemoryDraft } from './memory-draft.ts'
import { Scribe, slotBytes } from './scribe.ts'

/** Creating a file costs about as much as writing this many bytes. */
const bytesPerFile = 100_000
/** A second thread is worth its start once this much has been written. */
const bytesBeforeScribe = 200 * bytesPerFile

/** Saves files whole or not at all: each is written as a draft, then renamed. It must be closed. */
export class FileStore {
  readonly folder: string
  private readonly draftFolder: string
  private drafts = 0
  private bytesLeftAlone = availableParallelism() > 1 ? bytesBeforeScribe : Infinity
  private scribe: Scribe | undefined

  /** Stores that share a folder need a `draftName` each, since what an earlier one left there is removed. */
  constructor(folder: string, draftName = '.partial') {
    this.folder = folder
    this.draftFolder = join(folder, draftName)
    this.removeDrafts()
  }

  /** `expectedBytes` is only a hint. */
  draft(expectedBytes: number): Draft {
    const scribe = this.findScribe(bytesPerFile)
    const slot = expectedBytes <= slotBytes ? scribe?.borrow() : undefined
    return scribe && slot ? new MemoryDraft(scribe, slot, this.draftOnDisk) : this.draftOnDisk()
  }

  async close(): Promise<void> {
    this.bytesLeftAlone = Infinity
    await this.scribe?.close()
    this.removeDrafts()
  }

  private readonly draftOnDisk = (): Draft =>
    new DiskDraft(`${this.draftFolder}/${++this.drafts}.part`, this.findScribe)

  private readonly findScribe = (bytes: number): Scribe | undefined => {
    if ((this.bytesLeftAlone -= bytes) > 0) return this.scribe
    this.bytesLeftAlone = Infinity
    try {
      return (this.scribe = new Scribe(`${this.draftFolder}/scribe.part`))
    } catch {
      // With no descriptor to spare for a thread, this one writes alone.
      return undefined
    }
  }

  private removeDrafts(): void {
    rmSync(this.draftFolder, { recursive: true, force: true })
  }
}
