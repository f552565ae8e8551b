import * as fc from 'fast-check'
import { zipSync } from 'fflate'
import { describe, expect, it } from 'vitest'
import { sniff } from '#main/download/naming/sniff.ts'
import { toProblem } from '#shared/problem.ts'
import { jpeg, webp } from '#test-support/pictures.ts'
import { EndCheck } from './end-check.ts'
import { encoded } from './test-support/samples.ts'

const bytes = (text: string): Buffer => Buffer.from(text, 'latin1')
const box = (name: string, content: string): string =>
  `\0\0\0${String.fromCharCode(8 + content.length)}${name}${content}`
const thumbnail = jpeg(40).toString('latin1')

/** Each ends with the last byte that its format requires. */
const samples: Record<string, Buffer> = {
  ...encoded,
  'jpg with a thumbnail and stray bytes': Buffer.concat([
    bytes(`\xff\xd8\xff\xe1\0\x2a${thumbnail}\0\0\xff`),
    jpeg(300).subarray(2),
  ]),
  'webp of noise': webp(),
  'svg within another': bytes(
    '<?xml version="1.0"?><!-- </svg> --><svg a="/>"><svg/><s:svg></s:svg><style><![CDATA[</svg>]]></style></svg\n>',
  ),
  'svg that closes itself': bytes('<svg xmlns="http://www.w3.org/2000/svg"/>'),
  'pdf laid out for the web': bytes('%PDF-1.4\ntrailer\nstartxref\r\n0\r\n%%EOF\n1 0 obj\nendobj\nstartxref\n9\n%%EOF'),
  zip: Buffer.from(zipSync({ 'a.txt': bytes('notes') })),
  '7z': bytes(`7z\xbc\xaf\x27\x1c\0\x04....\x03${'\0'.repeat(7)}\x02${'\0'.repeat(7)}....abcde`),
  'mp4 with a 64-bit size': bytes(`${box('ftyp', 'mp42')}\0\0\0\x01mdat${'\0'.repeat(7)}\x13abc${box('moov', 'de')}`),
}

/** Hands over the file in chunks of these sizes, through one buffer that is then overwritten, as a socket's is. */
function check(extension: string, file: Buffer, sizes = [file.length]): string {
  const endCheck = new EndCheck(extension)
  try {
    for (let at = 0, turn = 0; at < file.length;) {
      const chunk = Buffer.from(file.subarray(at, (at += sizes[turn++ % sizes.length])))
      endCheck.write(chunk)
      chunk.fill(0x55)
    }
    endCheck.end()
    return 'whole'
  } catch (error) {
    return toProblem(error).code
  }
}

const chunkSizes = fc.array(fc.integer({ min: 1, max: 90 }), { minLength: 1 })

describe.each(Object.entries(samples))('a %s', (name, file) => {
  const [extension] = name.split(' ')

  it('is whole in any chunks, whatever follows it', async () => {
    expect(sniff(file).extension).toBe(extension)
    const film = Buffer.alloc(3_000_000, box('ftyp', 'mp42'))
    for (const trailing of [bytes(''), bytes('\n'), bytes('\n<!-- 3 ms -->'), Buffer.alloc(99), film])
      expect(check(extension, Buffer.concat([file, trailing]), [65_536])).toBe('whole')
    await fc.assert(fc.property(chunkSizes, (sizes) => check(extension, file, sizes) === 'whole'))
  })

  it('is cut short at any other length', () => {
    // A GIF may lack its trailer.
    const needed = extension === 'gif' ? file.length - 1 : file.length
    for (let length = 1; length < needed; length++)
      for (const size of [length, 7])
        expect(check(extension, file.subarray(0, length), [size]), `${length} bytes`).toBe('file-cut-short')
  })

  it('gives one answer in any chunks, and never a crash, when bytes are changed', async () => {
    const changes = fc.array(fc.tuple(fc.nat(file.length - 1), fc.constantFrom(0, 1, 20, 128, 255)), { maxLength: 9 })
    await fc.assert(
      fc.property(changes, chunkSizes, (changes, sizes) => {
        const changed = Buffer.from(file)
        for (const [at, value] of changes) changed[at] = value
        const answer = check(extension, changed)
        expect(['whole', 'file-cut-short', 'file-damaged']).toContain(answer)
        expect(check(extension, changed, sizes)).toBe(answer)
      }),
    )
  })
})

it.each([
  ['png', Buffer.concat([encoded.png.subarray(0, 33), Buffer.alloc(500)])],
  ['png', Buffer.concat([encoded.png.subarray(0, 33), encoded.png.subarray(-12)])],
  ['jpg', bytes('\xff\xd8\xff\xd9\0\0')],
  ['gif', bytes('GIF89a\x01\0\x01\0\0\0\0;')],
  ['webp', bytes('RIFF\0\0\0\0WEBPVP8 \0\0\0\0\0')],
])('finds a %s with no picture in it damaged', (extension, file) => {
  expect(check(extension, file)).toBe('file-damaged')
})

it('finds the end of a large JPEG in any chunks, whatever follows it', async () => {
  const photo = jpeg(800_000)
  const trailers = [0, 0xff, 'caption ', bytes('\xff\0'), bytes('\0\0\0\xff'), webp(9000), encoded.jpg]
  const large = fc.array(fc.integer({ min: 1000, max: 200_000 }), { minLength: 1 })
  await fc.assert(
    fc.property(large, fc.constantFrom(...trailers), fc.nat(300_000), (sizes, trailer, length) => {
      expect(check('jpg', Buffer.concat([photo, Buffer.alloc(length, trailer)]), sizes)).toBe('whole')
      expect(check('jpg', photo.subarray(0, -1 - length), sizes)).toBe('file-cut-short')
    }),
  )
  for (let size = 199_997; size < 200_004; size++)
    expect(check('jpg', Buffer.concat([photo, bytes('tail')]), [600_000, size])).toBe('whole')
})

it('lets through data that only starts like an icon or a bitmap', () => {
  expect(check('ico', Buffer.alloc(60, 7).fill('\0\0\x01\0', 0, 4))).toBe('whole')
  expect(check('bmp', Buffer.alloc(60, 7).fill('BM\0', 0, 3))).toBe('whole')
})
