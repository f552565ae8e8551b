import { execFileSync, spawnSync } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { scratchFolder } from '#test-support/folders.ts'
import type { Files } from './archives.ts'

/** Gives a new folder named `class` that holds the files. A name that ends in `/` is an empty folder. */
export function lay(files: Files): string {
  const folder = join(scratchFolder(), 'class')
  for (const [name, content] of Object.entries(files)) {
    const path = join(folder, name)
    mkdirSync(name.endsWith('/') ? path : dirname(path), { recursive: true })
    if (!name.endsWith('/')) writeFileSync(path, content)
  }
  return folder
}

export const hasTool = (name: string) => process.platform !== 'win32' && !spawnSync(name, ['--version']).error
export const shell = (command: string, cwd: string) => execFileSync('sh', ['-c', command], { cwd, stdio: 'pipe' })
