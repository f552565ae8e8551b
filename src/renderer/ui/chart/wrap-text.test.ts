import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { wrapText } from './wrap-text.ts'

const length = (text: string) => text.length

test('lines break between words, and inside a link that is wider than a line', () => {
  expect(wrapText('A · Débit sur le banc', 12, length)).toEqual(['A · Débit', 'sur le banc'])
  expect(wrapText('de example.org/a', 8, length)).toEqual(['de examp', 'le.org/a'])
})

test('no line is too wide, and no character is lost', () => {
  fc.assert(
    fc.property(fc.string({ maxLength: 80 }), fc.integer({ min: 1, max: 30 }), (text, width) => {
      const lines = wrapText(text, width, length)
      expect(lines.filter((line) => line.length > width)).toEqual([])
      expect(lines.join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''))
    }),
  )
})
