import { existsSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import type * as z from 'zod'
import { VersionedFile } from './versioned-file.ts'

/** A folder of versioned files of one format, each named by its id. */
export class VersionedFolder<Value extends object> {
  private readonly path: string
  private readonly version: number
  private readonly schema: z.ZodType<Value>

  constructor(path: string, version: number, schema: z.ZodType<Value>) {
    this.path = path
    this.version = version
    this.schema = schema
  }

  ids(): string[] {
    const names = existsSync(this.path) ? readdirSync(this.path) : []
    // Finder leaves a hidden twin of each file on a USB stick.
    return names.flatMap((name) => /^([^.].*)\.json$/.exec(name)?.[1] ?? [])
  }

  file(id: string): VersionedFile<Value> {
    return new VersionedFile(this.pathOf(id), this.version, this.schema)
  }

  remove(id: string): void {
    rmSync(this.pathOf(id), { force: true })
  }

  private pathOf(id: string): string {
    return join(this.path, `${id}.json`)
  }
}
