import { type Cursor, reach, type Walk } from './cursor.ts'

const [dataChunk, endChunk] = ['IDAT', 'IEND'].map((name) => Buffer.from(name).readUInt32BE())
/** Each letter of a chunk's name has this bit. */
const letterBits = 0x40404040

export function* png(file: Cursor): Walk {
  let hasPixels = false
  file.skip(8)
  for (;;) {
    while (!file.has(8)) yield
    const name = file.bigEndian(4, 4)
    if ((name & letterBits) !== letterBits) return false
    if (name === endChunk) return hasPixels && (yield* reach(file, file.position + 12))
    hasPixels ||= name === dataChunk
    file.skip(12 + file.bigEndian(0, 4))
  }
}

const [gifExtension, gifFrame] = [0x21, 0x2c]
const paletteBytes = (flags: number): number => (flags & 0x80 ? 6 << (flags & 7) : 0)

export function* gif(file: Cursor): Walk {
  let hasFrame = false
  while (!file.has(13)) yield
  file.skip(13 + paletteBytes(file.byte(10)))
  for (;;) {
    // Some writers leave out the trailer, which no viewer minds.
    while (!file.has(1)) yield hasFrame
    const block = file.byte()
    if (block === gifFrame) {
      while (!file.has(10)) yield
      file.skip(11 + paletteBytes(file.byte(9)))
      hasFrame = true
    } else if (block === gifExtension) file.skip(2)
    else if (block !== 0) return hasFrame
    for (let size = -1; size !== 0; file.skip(1 + size)) {
      while (!file.has(1)) yield
      size = file.byte()
    }
  }
}

export function* webp(file: Cursor): Walk {
  while (!file.has(21)) yield
  const size = 8 + file.littleEndian(4, 4)
  return size > 20 && (yield* reach(file, size))
}

/** A BMP's stated size is often wrong, so its pixels are counted. */
export function* bmp(file: Cursor): Walk {
  while (!file.has(26)) yield
  const pixelsAt = file.littleEndian(10, 4)
  const headerBytes = file.littleEndian(14, 4)
  // Other files may start with the same two letters.
  if (headerBytes < 12 || headerBytes > 124) return true
  if (headerBytes > 12) while (!file.has(38)) yield
  const compression = headerBytes >= 40 ? file.littleEndian(30, 4) : 0
  if (![0, 3, 6].includes(compression)) return yield* reach(file, pixelsAt + file.littleEndian(34, 4))
  const field = headerBytes === 12 ? 2 : 4
  const rowBits = file.littleEndian(18, field) * file.littleEndian(20 + 2 * field, 2)
  const rows = Math.abs(file.littleEndian(18 + field, field) | 0)
  return yield* reach(file, pixelsAt + (rows - 1) * Math.ceil(rowBits / 32) * 4 + Math.ceil(rowBits / 8))
}

export function* ico(file: Cursor): Walk {
  while (!file.has(22)) yield
  const count = file.littleEndian(4, 2)
  // Other files may start with the same four bytes. An icon's first picture comes right after its directory.
  if (file.littleEndian(18, 4) !== 6 + 16 * count) return true
  while (!file.has(6 + 16 * count)) yield
  let size = 0
  for (let entry = 6; entry < 6 + 16 * count; entry += 16)
    size = Math.max(size, file.littleEndian(entry + 8, 4) + file.littleEndian(entry + 12, 4))
  return yield* reach(file, size)
}
