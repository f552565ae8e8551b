import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { toLink } from '../target.ts'
import { extensionOf, fileStem } from './file-name.ts'

const stem = (text: string) => fileStem(toLink(text)!)

it('gives a readable name that never changes', () => {
  expect(stem('http://h.test:8080/photos/mon été.JPG?v=2')).toBe('h.test_8080/mon-été-fdd8a59be99d0f22')
  expect(stem('http://h.test/')).toMatch(/^h\.test\/file-\w{16}$/)
  expect(stem('http://[::1]:81/猫/')).toMatch(/^___1__81\/猫-\w{16}$/)
})

it('leaves credentials and the query out', () => {
  expect(stem('https://me:secret@h.test/a.jpg;sid=secret?token=secret')).toMatch(/^h\.test\/a-\w{16}$/)
})

const hosts = ['h.test', 'con', 'nul.test', 'h.test.', '..', '[::1]:8', 'a*b', 'été.test', `${'a.'.repeat(120)}b`]
const awkward = [
  '..',
  '%2e%2e',
  '%2F',
  '%5C',
  '%00',
  '%ff',
  '%',
  'CON',
  'a',
  'A',
  '.',
  ' ',
  '/',
  ':',
  '?',
  '-',
  '%E2%80%AE',
]
const link = fc
  .tuple(
    fc.constantFrom(...hosts),
    fc.array(fc.oneof(fc.constantFrom(...awkward, '𠀀'.repeat(99)), fc.string({ unit: 'binary' }))),
  )
  .map(([host, parts]) => toLink(`http://${host}/${parts.join('')}`)!)
  .filter(Boolean)

it('is valid on every system, one folder down', async () => {
  await fc.assert(
    fc.property(link, (href) => {
      const parts = `${fileStem(href)}.jpg`.split('/')
      expect(parts).toHaveLength(2)
      expect(parts.join('/').length).toBeLessThan(190)
      for (const part of parts) {
        expect(part).toMatch(/^[^.\s<>:"\\|?*\p{C}][^<>:"\\|?*\p{C}]*(?<![. ])$/u)
        expect(part).not.toMatch(/^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i)
        expect(Buffer.byteLength(part)).toBeLessThan(235)
      }
    }),
    { numRuns: 2000 },
  )
})

it('differs for different links, even where case and accents are folded', async () => {
  const variants = ['a.jpg', 'A.jpg', 'a.png', 'a.jpg?v=2', 'x/a.jpg', 'é', 'e\u0301'].map((path) =>
    toLink(path, 'http://h.test')!,
  )
  await fc.assert(
    fc.property(fc.array(link, { minLength: 30 }), (more) => {
      const links = new Set([...variants, 'https://h.test/a.jpg', ...more])
      expect(new Set([...links].map((href) => fileStem(href).normalize('NFD').toLowerCase())).size).toBe(links.size)
    }),
  )
})

it('finds the extension of a path only', () => {
  const links = ['http://h.test/a.JPG?x=b.png', 'http://h.zip/', 'http://h.test/v1.2', 'http://h.test/?a.png']
  expect(links.map(extensionOf)).toEqual(['jpg', undefined, undefined, undefined])
})
