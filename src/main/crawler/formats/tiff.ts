import { type Cursor, reach, type Walk } from './cursor.ts'

/** By the number of a field's type. */
const valueBytes = [0, 1, 1, 2, 4, 8, 1, 1, 2, 4, 8, 4, 8]
/** The fields that give the places and the sizes of strips, or of tiles. */
const partFields = new Set([273, 279, 324, 325])
/** Later ones are the makers' own, whose places editors often leave wrong. */
const lastStandardField = 532

/** Each page's directory says where its values and its pixels lie. What lies behind the cursor has arrived. */
export function* tiff(file: Cursor): Walk {
  while (!file.has(8)) yield
  const read = file.text(0, 2) === 'II' ? file.littleEndian.bind(file) : file.bigEndian.bind(file)
  if (read(2, 2) !== 42) return true
  let size = 0
  let directory = read(4, 4)
  if (directory < 8) return false
  while (directory > file.position) {
    yield* reach(file, directory)
    while (!file.has(2)) yield
    const end = 2 + 12 * read(0, 2)
    while (!file.has(end + 4)) yield
    const lastValues: { at: number; bytes: number }[] = []
    for (let entry = 2; entry < end; entry += 12) {
      const field = read(entry, 2)
      const bytes = valueBytes[read(entry + 2, 2)] ?? 0
      const length = bytes * read(entry + 4, 4)
      const valuesEnd = (length > 4 ? read(entry + 8, 4) : directory + entry + 8) + length
      if (field <= lastStandardField) size = Math.max(size, valuesEnd)
      if (partFields.has(field) && (bytes === 2 || bytes === 4)) lastValues.push({ at: valuesEnd - bytes, bytes })
    }
    directory = read(end, 4)

    // The last part's place and its size add up to its end.
    let partEnd = 0
    for (const { at, bytes } of lastValues.length === 2 ? lastValues.sort((a, b) => a.at - b.at) : []) {
      if (at < file.position) continue
      yield* reach(file, at)
      while (!file.has(bytes)) yield
      partEnd += read(0, bytes)
    }
    size = Math.max(size, partEnd)
  }
  return yield* reach(file, size)
}
