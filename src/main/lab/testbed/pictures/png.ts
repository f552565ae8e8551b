import { crc32, deflateSync } from 'node:zlib'
import { Random } from '#shared/random.ts'
import { drawPalette } from './palette.ts'
import { drawScene, height, sceneCount, width } from './scenes.ts'

function uint32(value: number): Buffer {
  const bytes = Buffer.allocUnsafe(4)
  bytes.writeUInt32BE(value)
  return bytes
}

const chunkOverhead = 12
function chunk(type: string, data: Uint8Array): Buffer {
  return Buffer.concat([uint32(data.length), Buffer.from(type), data, uint32(crc32(data, crc32(type)))])
}

const opening = Buffer.concat([
  Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
  chunk('IHDR', Buffer.concat([uint32(width), uint32(height), Buffer.of(8, 3, 0, 0, 0)])),
])
const closing = chunk('IEND', Buffer.of())

const scenes = Array.from({ length: sceneCount }, (_, scene) => deflateSync(drawScene(scene), { level: 4 }))
const sceneChunks = scenes.map((pixels) => chunk('IDAT', pixels))

// Private chunks, which viewers skip, bring a picture to any size. All pictures share this one megabyte of them.
const fillerBytes = 8192
const random = new Random(0)
const noise = Uint8Array.from({ length: fillerBytes }, () => random.below(256))
const filler = Buffer.alloc(128 * fillerBytes, chunk('paDd', noise.subarray(chunkOverhead)))

export const deflatedPixels = (picture: number): Buffer => scenes[picture % sceneCount]

/** A PNG file of exactly `bytes` bytes, as parts to send in order. */
export function pngParts(picture: number, bytes: number): Buffer[] {
  const parts = [opening, chunk('PLTE', drawPalette(picture)), sceneChunks[picture % sceneCount]]
  const padding = parts.reduce((left, part) => left - part.length, bytes - closing.length - chunkOverhead)
  const odd = padding % fillerBytes
  for (let left = padding - odd; left > 0; left -= filler.length) parts.push(filler.subarray(0, left))
  return [...parts, chunk('paDd', noise.subarray(0, odd)), closing]
}
