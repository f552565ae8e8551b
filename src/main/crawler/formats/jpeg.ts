import type { Cursor, Walk } from './cursor.ts'

const startOfScan = 0xda
export const endOfImage = Buffer.of(0xff, 0xd9)
const isRestart = (marker: number): boolean => marker >= 0xd0 && marker <= 0xd7

/** Searching all of a large photo would take a sixth of a fast download's time, so past this size chunks are sampled. */
const searchedBytes = 500_000
const sampledEscapes = 8

/**
 * Whether a chunk ends within coded pixels, in which case the picture did not end before. There, and hardly anywhere
 * else, each 0xff is followed by a restart or by a single zero.
 */
function endsInScan(chunk: Buffer): boolean {
  let at = chunk.length - 2
  for (let count = 0; count < sampledEscapes; count++) {
    at = at > 0 ? chunk.lastIndexOf(0xff, at - 1) : -1
    const isEscape = chunk[at + 1] === 0 && chunk[at + 2] !== 0 && chunk[at + 2] !== 0xff
    if (at < 0 || !(isEscape || isRestart(chunk[at + 1]))) return false
  }
  return true
}

export function* jpeg(file: Cursor): Walk {
  file.skip(2)
  // Segments are stepped over, since one may hold a thumbnail with an end of its own.
  for (;;) {
    while (!file.has(4)) yield
    const marker = file.byte(1)
    // Decoders pass over stray bytes between segments.
    if (file.byte() !== 0xff || marker === 0xff || marker < 0xc0) file.skip(1)
    else if (marker === endOfImage[1]) return false
    else if (isRestart(marker) || marker === 0xd8) file.skip(2)
    else {
      file.skip(2 + file.bigEndian(2, 2))
      if (marker === startOfScan) break
    }
  }
  for (; ; yield) {
    const chunk = file.unread
    if (chunk.at(-2) === endOfImage[0] && chunk.at(-1) === endOfImage[1]) return true
    if (file.position > searchedBytes && endsInScan(chunk)) file.skip(chunk.length - 2)
    if (file.skipPast(endOfImage)) return true
  }
}
