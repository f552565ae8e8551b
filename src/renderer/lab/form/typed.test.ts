import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { fromTyped, toTyped } from './typed.ts'

const field = { key: 'workers', kind: 'counts' }

test('any list of counts reads back as it is shown', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 1200 }), { minLength: 1 }), (counts) => {
      expect(fromTyped(field, toTyped(field, counts))).toEqual(counts)
    }),
    { numRuns: 2000, examples: [[[1, 2, 4, 8, 16, 32, 64, 128, 256]]] },
  )
})

test.each([
  ['1,024 4,096', [1024, 4096]],
  ['1024,4096,16384', [1024, 4096, 16_384]],
  ['8,64', [8, 64]],
  ['1,2,4,8,16,32,64,128,256', [1, 2, 4, 8, 16, 32, 64, 128, 256]],
  ['2,500', null],
])('the counts %s read as %j', (typed, counts) => expect(fromTyped(field, typed)).toEqual(counts))
