import type { Problem } from '#shared/problem.ts'
import { concluding, type Draft } from './disk-draft.ts'
import { copyInto, type FileWriter } from './file-writer.ts'

/** A small file, gathered in a slot for the file writer to create. It moves to disk if it outgrows it, or the file writer fails. */
export class MemoryDraft implements Draft {
  private readonly writer: FileWriter
  private readonly slot: Buffer
  private readonly openOnDisk: () => Draft
  private hasSlot = true
  private length = 0
  private onDisk: Draft | undefined

  constructor(writer: FileWriter, slot: Buffer, openOnDisk: () => Draft) {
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

  commit(path: string): Promise<Problem | undefined> | undefined {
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

  private moveToDisk(): Draft {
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
