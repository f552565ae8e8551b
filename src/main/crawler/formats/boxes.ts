import type { Cursor, Walk } from './cursor.ts'
import { endOfImage } from './jpeg.ts'

/** After the boxes that a file needs, only these are more of it. Anything else is trailing bytes. */
const contentBoxes = new Set(['mdat', 'moov', 'moof'])

/** The formats made of boxes, each with a size and a name: AVIF, HEIC, MP4, JPEG 2000 and JPEG XL. */
export function* boxes(file: Cursor, needed: readonly string[]): Walk {
  const missing = new Set(needed)
  for (;;) {
    while (!file.has(8)) yield missing.size === 0 && file.has(0)
    let name = file.text(4, 4)
    if (missing.size === 0 && !contentBoxes.has(name)) return true
    let size = file.bigEndian(0, 4)
    const headerBytes = size === 1 ? 16 : 8
    while (!file.has(name === 'jxlp' ? headerBytes + 1 : headerBytes)) yield
    if (size === 1) size = file.bigEndian(10, 6)
    // JPEG XL may come in parts, of which the last is marked.
    if (name === 'jxlp' && file.byte(headerBytes) >= 0x80) name = 'jxlc'
    // A sequence of pictures is described as a film is.
    missing.delete(name === 'moov' && missing.has('meta') ? 'meta' : name)
    // A last box need not state its size.
    if (size === 0) {
      if (name === 'jp2c') while (!file.skipPast(endOfImage)) yield
      return missing.size === 0
    }
    if (size < headerBytes) return false
    file.skip(size)
  }
}
