import { execFileSync, spawnSync } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { strToU8, zipSync } from 'fflate'
import { scratchFolder } from '../../../../test-support/folders.ts'

type Files = Record<string, string | Uint8Array>

const bytesOf = (content: Files[string]) => (typeof content === 'string' ? strToU8(content) : content)

export const zip = (files: Files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, content]) => [name, bytesOf(content)])))

/** Gives a new folder named `class` that holds the files. A name that ends in `/` is an empty folder. */
export async function lay(files: Files): Promise<string> {
  const folder = join(await scratchFolder(), 'class')
  for (const [name, content] of Object.entries(files)) {
    const path = join(folder, name)
    mkdirSync(name.endsWith('/') ? path : dirname(path), { recursive: true })
    if (!name.endsWith('/')) writeFileSync(path, bytesOf(content))
  }
  return folder
}

export const hasTool = (name: string) => process.platform !== 'win32' && !spawnSync(name, ['--version']).error
export const shell = (command: string, cwd: string) => execFileSync('sh', ['-c', command], { cwd, stdio: 'pipe' })

export const moodle = (student: string, id: number, kind = 'file') => `${student}_${id}_assignsubmission_${kind}_`
