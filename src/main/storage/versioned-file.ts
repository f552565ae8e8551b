import { mkdirSync, readFileSync } from 'node:fs'
import { dirname } from 'node:path'
import * as z from 'zod'
import type { Problem } from '#shared/problem.ts'
import { writeWholeSync } from './write-whole.ts'

/** A small JSON file with a version. One that is damaged or newer reads as the defaults and is never overwritten. */
export class VersionedFile<Value extends object> {
  readonly path: string
  /** Set where it could not be read. */
  readonly problem?: Problem
  /** Set where it was the system that would not give it, which may pass. A write then fails for the same reason. */
  readonly refusal?: Error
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
      const { code, syscall } = error as NodeJS.ErrnoException
      if (code === 'ENOENT') return
      this.problem = { code: 'settings-unreadable', values: { path } }
      if (syscall) this.refusal = error as Error
    }
  }

  /** Synchronous, so that it can be the last thing the app does. */
  write(value: Value): void {
    if (this.refusal) throw this.refusal
    this.value = value
    if (this.problem) return
    mkdirSync(dirname(this.path), { recursive: true })
    writeWholeSync(this.path, JSON.stringify({ version: this.version, ...value }, null, 2))
  }
}
