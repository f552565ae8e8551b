import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js'
import { shallowRef } from 'vue'
import { type Choice, chooseNatively, exportNatively, maxOpenedBytes, readTextFile } from '#shared/files.ts'
import { ProblemError } from '#shared/problem.ts'
import { call, isDesktop } from './connection.ts'

/** The question that the shell's own picker is showing, in a browser. */
export const pendingChoice = shallowRef<{ choice: Choice; answer: (paths: string[]) => void }>()

/** Paths on this machine, or none where the user backs out. */
export async function choosePaths(choice: Choice): Promise<string[]> {
  if (isDesktop) return call(chooseNatively, choice)
  pendingChoice.value?.answer([])
  const paths = await new Promise<string[]>((answer) => (pendingChoice.value = { choice, answer }))
  pendingChoice.value = undefined
  return paths
}

export async function choosePath(choice: Choice): Promise<string | undefined> {
  return (await choosePaths(choice))[0]
}

/** A file that was chosen, or dropped, in which case it has no path. */
export interface OpenedFile {
  name: string
  path?: string
  text(): Promise<string>
  /** Only where there is no path. */
  bytes?: () => Promise<Uint8Array>
}

export const baseName = (path: string): string => path.split(/[/\\]/).findLast(Boolean) ?? path

export function fileAtPath(path: string): OpenedFile {
  return { name: baseName(path), path, text: () => call(readTextFile, { path }) }
}

export function droppedFile(file: File): OpenedFile {
  const tooLarge = new ProblemError('file-too-large', { path: file.name, kilobytes: maxOpenedBytes / 1000 })
  const content = (): Promise<File> => (file.size > maxOpenedBytes ? Promise.reject(tooLarge) : Promise.resolve(file))
  const bytes = async (): Promise<Uint8Array> => (await content()).bytes()
  return { name: file.name, text: async () => legacyHookDecode(await bytes()), bytes }
}

/** Turns a title into a file name that every system accepts. */
export function safeFileName(title: string, extension: string): string {
  const stem = title
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, '')
    .slice(0, 80)
    .toLowerCase()
  return `${stem || 'ringside'}.${extension}`
}

/** Hands content to the user: a save dialog on the desktop, a download in a browser. False where they back out. */
export async function exportFile(name: string, content: Blob | string | Uint8Array<ArrayBuffer>): Promise<boolean> {
  const blob = new Blob([content])
  if (isDesktop) return call(exportNatively, { name, base64: (await blob.bytes()).toBase64() })
  const href = URL.createObjectURL(blob)
  Object.assign(document.createElement('a'), { href, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(href), 60_000)
  return true
}

export async function exportPicture(title: string, canvas: HTMLCanvasElement): Promise<boolean> {
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve))
  if (!png) throw new ProblemError('out-of-memory')
  return exportFile(safeFileName(title, 'png'), png)
}
