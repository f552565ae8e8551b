import { open } from 'node:fs/promises'
import { extname } from 'node:path'
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js'
import type { ListSource } from '#shared/crawler/list.ts'
import { ProblemError } from '#shared/problem.ts'
import { sniff } from '../naming/sniff.ts'
import { maxRowLength } from './rows.ts'

export interface Piece {
  text: string
  /** How much of the list has been read, from 0 to 1. */
  fraction: number
}

const pieceSize = 65_536

function refuseIfNotText(head: Buffer, path: string): void {
  const { kind, extension } = sniff(head)
  const isText = kind === 'page' || kind === 'unknown'
  if (isText && (!head.includes(0) || head.includes('://'))) return
  if (isText) throw new ProblemError('list-not-text')
  // Office formats share their first bytes, so the file's own name says more.
  const isContainer = extension === 'zip' || extension === 'doc'
  const office = isContainer && /^\.(xls[xmb]?|ods|numbers|docx?|odt)$/i.exec(extname(path))?.[1]
  throw new ProblemError('list-wrong-format', { format: (office || extension).toUpperCase() })
}

/** UTF-8, or the UTF-16 that a byte-order mark announces. */
function decoderFor(head: Buffer, path: string): InstanceType<typeof TextDecoder> {
  const marked = getBOMEncoding(head) ?? undefined
  if (!marked) refuseIfNotText(head, path)
  return new TextDecoder(marked)
}

async function* filePieces(path: string): AsyncGenerator<Piece> {
  const file = await open(path)
  try {
    const stats = await file.stat()
    if (stats.isDirectory()) throw new ProblemError('file-is-folder', { path })
    let decoder: InstanceType<typeof TextDecoder> | undefined
    const buffer = Buffer.allocUnsafe(pieceSize)
    for (let read = 0, bytesRead = -1; bytesRead !== 0;) {
      bytesRead = (await file.read(buffer)).bytesRead
      const bytes = buffer.subarray(0, bytesRead)
      decoder ??= decoderFor(bytes, path)
      read += bytesRead
      // A pipe has no size.
      yield {
        text: decoder.decode(bytes, { stream: bytesRead > 0 }),
        fraction: Math.min(1, stats.size && read / stats.size),
      }
    }
  } finally {
    await file.close()
  }
}

function* pastedPieces(text: string): Generator<Piece> {
  for (let at = 0; at < text.length; at += pieceSize)
    yield { text: text.slice(at, at + pieceSize), fraction: Math.min(1, (at + pieceSize) / text.length) }
}

/** A list's text in pieces of whole lines, each line ended by \n. An endless line is cut, though still too long. */
export async function* readLines(source: ListSource): AsyncGenerator<Piece> {
  let rest = ''
  let afterReturn = false
  for await (const piece of source.kind === 'file' ? filePieces(source.path) : pastedPieces(source.text)) {
    const fresh = afterReturn && piece.text.startsWith('\n') ? piece.text.slice(1) : piece.text
    afterReturn = piece.text.endsWith('\r')
    const text = rest + fresh.replace(/\r\n?/g, '\n')
    const end = text.lastIndexOf('\n') + 1
    rest = text.slice(end, end + maxRowLength + 1)
    if (end > 0) yield { text: text.slice(0, end), fraction: piece.fraction }
  }
  if (rest) yield { text: `${rest}\n`, fraction: 1 }
}
