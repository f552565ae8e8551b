import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

export const electronPackage = join(import.meta.dirname, '../node_modules/electron')

/** Looks without importing `electron`, which under Node would start a download. */
export function findElectron(): string | undefined {
  const note = join(electronPackage, 'path.txt')
  const binary = existsSync(note) ? join(electronPackage, 'dist', readFileSync(note, 'utf8')) : undefined
  return binary && existsSync(binary) ? binary : undefined
}
