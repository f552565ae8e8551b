import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { TextPacker, TextUnpacker } from './packed-text.ts'

test('gives back every text, after any edits and a trip through JSON', () => {
  const edits = fc.array(fc.tuple(fc.nat(2), fc.nat(300), fc.nat(20), fc.string({ unit: 'binary' })), { size: 'large' })
  return fc.assert(
    fc.property(edits, (changes) => {
      const packer = new TextPacker()
      const latest = ['a'.repeat(200), 'ab'.repeat(100), '']
      const stored = changes.map(([series, at, removed, added]) => {
        const text = (latest[series] = latest[series].slice(0, at) + added + latest[series].slice(at + removed))
        return { text, index: packer.add(text, series) }
      })
      const unpacker = new TextUnpacker(JSON.parse(JSON.stringify(packer.texts)))
      for (const { index, text } of [...stored.toReversed(), ...stored]) expect(unpacker.text(index)).toBe(text)
    }),
    { numRuns: 40 },
  )
})
