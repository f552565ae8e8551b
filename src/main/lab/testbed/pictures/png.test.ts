import { crc32, inflateSync } from 'node:zlib'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { pngParts } from './png.ts'

function chunksOf(file) {
  const chunks = new Map()
  for (let offset = 8; offset < file.length;) {
    const end = offset + 8 + file.readUInt32BE(offset)
    if (file.readUInt32BE(end) !== crc32(file.subarray(offset + 4, end))) throw new Error(`Bad checksum at ${offset}`)
    chunks.set(file.toString('latin1', offset + 4, offset + 8), file.subarray(offset + 8, end))
    offset = end + 4
  }
  return chunks
}

test('a picture of any size is a valid PNG of exactly that size', () =>
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 20_000, max: 3_000_000 }), (picture, bytes) => {
      const file = Buffer.concat(pngParts(picture, bytes))
      const chunks = chunksOf(file)
      expect(file.length).toBe(bytes)
      expect([...chunks.keys()]).toEqual(['IHDR', 'PLTE', 'IDAT', 'paDd', 'IEND'])
      expect(inflateSync(chunks.get('IDAT')).length).toBe(601 * 400)
    }),
    { numRuns: 40, examples: Array.from({ length: 15 }, (_, picture): [number, number] => [picture, 20_000]) },
  ))

test('no two pictures are alike', () => {
  const files = Array.from({ length: 500 }, (_, picture) => crc32(Buffer.concat(pngParts(picture, 20_000))))
  expect(new Set(files).size).toBe(500)
})
