import { randomUUID } from 'node:crypto'
import { writeFileSync } from 'node:fs'
import { access, chmod, constants, realpath, stat, writeFile } from 'node:fs/promises'
import { removeLeftover, renamePatiently, renamePatientlySync } from './brief-locks.ts'

type Content = string | Uint8Array | Iterable<string>

const partialOf = (path: string): string => `${path}.${randomUUID().slice(0, 8)}.part`

async function replace(path: string, content: Content, mode?: number): Promise<void> {
  const partial = partialOf(path)
  try {
    await writeFile(partial, content, { flush: true, mode })
    // Some drives, such as a FAT stick, have no permissions to set.
    if (mode !== undefined) await chmod(partial, mode).catch(() => undefined)
    await renamePatiently(partial, path)
  } catch (error) {
    removeLeftover(partial)
    throw error
  }
}

/**
 * Replaces a file in one step, so that a crash or a full disk leaves the old content whole. The file keeps its
 * permissions, a link to it stays a link, and a pipe or a device is written to.
 */
export async function writeWhole(path: string, content: Content): Promise<void> {
  const existing = await stat(path).catch(() => undefined)
  try {
    if (!existing) return await replace(path, content)
    if (!existing.isFile()) return await writeFile(path, content)
    await access(path, constants.W_OK)
    // Some virtual drives of Windows cannot tell a real path.
    await replace(await realpath(path).catch(() => path), content, existing.mode)
  } catch (error) {
    throw Object.assign(error as Error, { path })
  }
}

/** Replaces one of Ringside's own files in one step, before returning: it can be the last thing that the app does. */
export function writeWholeSync(path: string, content: string | Uint8Array): void {
  const partial = partialOf(path)
  try {
    writeFileSync(partial, content, { flush: true })
    renamePatientlySync(partial, path)
  } catch (error) {
    removeLeftover(partial)
    throw Object.assign(error as Error, { path })
  }
}
