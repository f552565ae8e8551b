// On Windows an antivirus or the indexer opens each new file for a moment, and it can then be neither renamed nor removed.
import { renameSync, rmSync } from 'node:fs'
import { rename } from 'node:fs/promises'
import { setTimeout as sleep } from 'node:timers/promises'

/** In milliseconds: about two seconds in all. */
const waits = [10, 20, 40, 80, 150, 300, 600, 800]

export function mayBeBriefLock(error: unknown): boolean {
  const { code } = Object(error) as NodeJS.ErrnoException
  return code === 'EBUSY' || (process.platform === 'win32' && (code === 'EPERM' || code === 'EACCES'))
}

/** The wait before the next try. The error is thrown where there is to be none. */
function waitAfter(error: unknown, tries: number): number {
  if (!mayBeBriefLock(error) || tries === waits.length) throw error
  return waits[tries]
}

export async function renamePatiently(from: string, to: string): Promise<void> {
  for (let tries = 0; ; tries++) {
    try {
      return await rename(from, to)
    } catch (error) {
      await sleep(waitAfter(error, tries))
    }
  }
}

export function renamePatientlySync(from: string, to: string): void {
  for (let tries = 0; ; tries++) {
    try {
      return renameSync(from, to)
    } catch (error) {
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, waitAfter(error, tries))
    }
  }
}

/** Removes a file or a folder that has served its purpose. One that stays locked is left, and fails nothing. */
export function removeLeftover(path: string): void {
  try {
    rmSync(path, { recursive: true, force: true, maxRetries: 3, retryDelay: 50 })
  } catch {
    // It only takes up room.
  }
}
