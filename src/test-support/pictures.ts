import { randomBytes } from 'node:crypto'

/** Noise in a JPEG's frame, of 26 bytes or more. As in a real one, no marker comes before the last. */
export function jpeg(bytes = 2000): Buffer {
  const file = randomBytes(bytes)
  for (let at = file.indexOf(0xff); at >= 0; at = file.indexOf(0xff, at + 1)) file[at + 1] = 0
  file.write('\xff\xd8\xff\xe0\0\x10JFIF\0\x01\x01\0\0\x01\0\x01\0\0\xff\xda\0\x02', 'latin1')
  file.write('\xff\xd9', bytes - 2, 'latin1')
  return file
}

/** Noise in a WebP's frame. */
export function webp(bytes = 116): Buffer {
  const file = randomBytes(bytes)
  file.write('RIFF\0\0\0\0WEBPVP8 ', 'latin1')
  file.writeUInt32LE(bytes - 8, 4)
  return file
}
