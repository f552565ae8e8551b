import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import * as z from 'zod'
import { fromTyped, toTyped } from './typed.ts'

const field = { key: 'workers', kind: 'counts', schema: z.array(z.int()).default([1]) }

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

test.each([
  ['words', z.array(z.string()).default([]), ['png', 'jpg']],
  ['words', z.array(z.string()).default(['png']), []],
  ['words', z.array(z.string()).optional(), undefined],
  ['counts', z.array(z.int()).optional(), undefined],
  ['count', z.int().optional(), undefined],
  ['count', z.int().optional(), 0],
  ['switch', z.boolean().optional(), false],
])('a setting of kind %s reads back as it is shown (%#)', (kind, schema, value) => {
  expect(fromTyped({ kind, schema }, toTyped({ kind, schema }, value))).toEqual(value)
})

test('an emptied number is refused, unless it may be left out', () => {
  expect(fromTyped({ kind: 'count', schema: z.int().default(3) }, null)).toBeNull()
  expect(fromTyped({ kind: 'count', schema: z.int().optional() }, null)).toBeUndefined()
})
