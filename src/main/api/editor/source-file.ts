import { isUtf8 } from 'node:buffer'
import { access, chmod, constants, realpath, stat } from 'node:fs/promises'
import { type SaveOutcome, withLineFeeds } from '../../../shared/editor/documents.ts'
import { maxSourceLength } from '../../../shared/election/algorithm-choice.ts'
import { ProblemError, toProblem } from '../../../shared/problem.ts'
import { readBytes } from '../files/read-text.ts'
import { writeWhole } from '../files/write-whole.ts'

const maxBytesPerCharacter = 3

async function readIfThere(path: string): Promise<{ bytes: Buffer; text: string } | null> {
  try {
    const bytes = await readBytes(path, maxSourceLength * maxBytesPerCharacter)
    const text = withLineFeeds(new TextDecoder().decode(bytes))
    if (text.length > maxSourceLength) throw new ProblemError('source-too-long', { name: path, limit: maxSourceLength })
    return { bytes, text }
  } catch (error) {
    if (toProblem(error).code === 'file-not-found') return null
    throw error
  }
}

export async function readSourceFile(path: string): Promise<string | null> {
  return (await readIfThere(path))?.text ?? null
}

/** A file that is replaced keeps its line ends and its permissions, and a link to it stays a link. */
export async function saveSourceFile(path: string, text: string, expected?: string | null): Promise<SaveOutcome> {
  const found = await readIfThere(path)
  if (!found) {
    await writeWhole(path, text)
    return { saved: true }
  }
  if (found.text === text) return { saved: true }
  if (expected !== undefined) {
    if (found.text !== expected) return { saved: false, found: found.text }
    if (!isUtf8(found.bytes)) throw new ProblemError('source-not-utf8', { path })
  }

  const target = await realpath(path)
  await access(target, constants.W_OK)
  const { mode } = await stat(target)
  await writeWhole(target, found.bytes.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text)
  // Some drives, such as a FAT stick, have no permissions to set.
  await chmod(target, mode).catch(() => undefined)
  return { saved: true }
}
