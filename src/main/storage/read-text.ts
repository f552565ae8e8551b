import { createReadStream } from 'node:fs'
import { stat } from 'node:fs/promises'
import { buffer } from 'node:stream/consumers'
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { ProblemError } from '#shared/problem.ts'

/** A user's file, refused past `maxBytes` without being read whole. */
export async function readBytes(path: string, maxBytes: number): Promise<Buffer> {
  if ((await stat(path)).isDirectory()) throw new ProblemError('file-is-folder', { path })
  const bytes = await buffer(createReadStream(path, { end: maxBytes }))
  if (bytes.length > maxBytes)
    throw new ProblemError('file-too-large', { path, kilobytes: Math.floor(maxBytes / 1000) })
  return bytes
}

/** UTF-8, or the UTF-16 that a byte-order mark announces. */
export const textOf = (bytes: Uint8Array): string => legacyHookDecode(bytes)

export async function readText(path: string, maxBytes: number): Promise<string> {
  return textOf(await readBytes(path, maxBytes))
}
