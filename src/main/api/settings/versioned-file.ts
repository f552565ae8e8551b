import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import * as z from 'zod'

/** A small JSON file with a version. One that is damaged or newer reads as the defaults and is never overwritten. */
export class VersionedFile<Value extends object> {
  readonly path: string
  readonly unreadable: boolean = false
  private readonly version: number
  value: Value

  constructor(path: string, version: number, schema: z.ZodType<Value>) {
    this.path = path
    this.version = version
    this.value = schema.parse({})
    try {
      const stored: unknown = JSON.parse(new TextDecoder().decode(readFileSync(path)))
      z.object({ version: z.literal(version) }).parse(stored)
      this.value = schema.parse(stored)
    } catch (error) {
      this.unreadable = (error as NodeJS.ErrnoException).code !== 'ENOENT'
    }
  }

  /** Synchronous, so that it can be the last thing the app does. */
  write(value: Value): void {
    this.value = value
    if (this.unreadable) return
    const partial = `${this.path}.${process.pid}.part`
    mkdirSync(dirname(this.path), { recursive: true })
    writeFileSync(partial, JSON.stringify({ version: this.version, ...value }, null, 2), { flush: true })
    renameSync(partial, this.path)
  }
}
