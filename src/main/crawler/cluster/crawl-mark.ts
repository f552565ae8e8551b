// While a crawl has a queue, a file in its folder names it: for the run that follows a crash, and for the workers,
// which see by it that they share that folder.
import { randomBytes } from 'node:crypto'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { removeLeftover } from '#main/storage/brief-locks.ts'
import { identifier } from './protocol.ts'

const markIn = (folder: string): string => join(folder, '.crawl.queue')

export const newIdentifier = (): string => randomBytes(8).toString('hex')

export function readMark(folder: string): string | undefined {
  try {
    return identifier.parse(readFileSync(markIn(folder), 'utf8'))
  } catch {
    return undefined
  }
}

export const writeMark = (folder: string, crawl: string): void => writeFileSync(markIn(folder), crawl)
export const removeMark = (folder: string): void => removeLeftover(markIn(folder))
