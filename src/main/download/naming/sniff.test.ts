import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { sniff } from './sniff.ts'

it.each([
  ['\xff\xd8\xff\xe0\0\x10JFIF', 'image jpg'],
  ['\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'image png'],
  ['GIF89a\x01\0', 'image gif'],
  ['RIFF\x10\0\0\0WEBPVP8 ', 'image webp'],
  ['\0\0\0\x1cftypavif\0\0\0\0', 'image avif'],
  ['\0\0\0\x1cftypavis\0\0\0\0', 'image avif'],
  ['\0\0\0\x18ftypheic\0\0\0\0', 'image heic'],
  ['\0\0\0\x0cJXL \r\n\x87\n', 'image jxl'],
  ['\xff\x0a\xfa\x1f', 'image jxl'],
  ['BM\x36\x10\0\0\0\0\0\0', 'image bmp'],
  ['II*\0\x08\0\0\0', 'image tif'],
  ['II*\0\x10\0\0\0\x01\x02', 'image tif'],
  ['\0\0\x01\0\x01\0', 'image ico'],
  ['<svg xmlns="http://www.w3.org/2000/svg"/>', 'image svg'],
  ['\xef\xbb\xbf<?xml version="1.0"?>\n<!-- <html> -->\n<!DOCTYPE svg [<!ENTITY a "b">]>\n<svg>', 'image svg'],
  ['PK\x03\x04\x14\0', 'document zip'],
  ['%PDF-1.7', 'document pdf'],
  ['\n<!DOCTYPE html><svg></svg>', 'page html'],
  ['<!-- 404 --><HTML>', 'page html'],
  ['<h1>Not found</h1>', 'page html'],
  ['<?xml version="1.0"?><Error><Code>NoSuchKey</Code></Error>', 'page xml'],
  [' {"error": "expired"}', 'page json'],
  ['\0\0\0\x18ftypmp42', 'other mp4'],
  ['BMW is not here', 'unknown bin'],
  ['Not free today', 'unknown bin'],
  ['{"\x02\xf3', 'unknown bin'],
  ['Gone', 'unknown bin'],
  ['', 'unknown bin'],
])('%j is %s', (bytes, expected) => {
  const { kind, extension } = sniff(Buffer.from(bytes, 'latin1'))
  expect(`${kind} ${extension}`).toBe(expected)
})

it('gives any bytes a harmless extension', async () => {
  await fc.assert(fc.property(fc.uint8Array(), (bytes) => /^[a-z\d]{2,4}$/.test(sniff(bytes).extension)))
})

it('does not dwell on a prologue that never reaches a root', () => {
  for (const unit of ['<!--', '<!---->', '<!doctype a[', '<? '])
    expect(sniff(Buffer.from(unit.repeat(999))).kind).not.toBe('image')
})
