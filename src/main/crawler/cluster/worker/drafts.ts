// Workers that share a folder each keep their unfinished files apart, under a name that tells whose they are.
import { hash } from 'node:crypto'
import { existsSync, readdirSync, rmSync } from 'node:fs'
import { hostname } from 'node:os'
import { join } from 'node:path'
import { FileStore } from '#main/crawler/storage/file-store.ts'
import { detailOf } from '#main/download/causes.ts'
import { ProblemError } from '#shared/problem.ts'

const prefix = `.partial-${hash('sha256', hostname()).slice(0, 8)}-`
let stores = 0

export function openStore(folder: string): FileStore {
  return new FileStore(folder, `${prefix}${process.pid}-${++stores}`, () => {
    // As with a full disk, the link is not at fault, and is handed back.
    if (!existsSync(folder)) throw new ProblemError('disk-full')
  })
}

function isGone(pid: number): boolean {
  try {
    return !process.kill(pid, 0)
  } catch (error) {
    return detailOf(error) === 'ESRCH'
  }
}

/** Removes what the workers of this machine that were killed had begun. */
export function removeOrphanDrafts(folder: string): void {
  for (const name of readdirSync(folder))
    if (name.startsWith(prefix) && isGone(parseInt(name.slice(prefix.length))))
      rmSync(join(folder, name), { recursive: true, force: true })
}
