import { isUtf8 } from 'node:buffer'
import { readBytes, textOf } from '#main/storage/read-text.ts'
import { writeWhole } from '#main/storage/write-whole.ts'
import { maxSourceLength } from '#shared/election/algorithm-choice.ts'
import { type SaveResult, withLineFeeds } from '#shared/election/editor/documents.ts'
import { ProblemError, toProblem } from '#shared/problem.ts'

const maxBytesPerCharacter = 3

async function readIfThere(path: string): Promise<{ bytes: Buffer; text: string } | null> {
  try {
    const bytes = await readBytes(path, maxSourceLength * maxBytesPerCharacter)
    const text = withLineFeeds(textOf(bytes))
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

/** A file that is replaced keeps its line ends, and is written in UTF-8. */
export async function saveSourceFile(path: string, text: string, expected?: string | null): Promise<SaveResult> {
  const found = await readIfThere(path)
  if (!found) {
    await writeWhole(path, text)
    return { saved: true }
  }
  if (found.text === text) return { saved: true }
  if (expected !== undefined) {
    if (found.text !== expected) return { saved: false, found: found.text }
    const lostLetters = found.text.includes('\ufffd') && !isUtf8(found.bytes)
    if (lostLetters) throw new ProblemError('source-not-utf8', { path })
  }

  await writeWhole(path, textOf(found.bytes).includes('\r\n') ? text.replaceAll('\n', '\r\n') : text)
  return { saved: true }
}
