import { expect, test } from 'vitest'
import { readCountList } from './count-list.ts'

test.each([
  ['8,16,32', '8 16 32'],
  ['10,100', '10 100'],
  ['50,500', '50 500'],
  ['100,150', '100 150'],
  ['10,100,1000', '10 100 1000'],
  ['2,4,16,256', '2 4 16 256'],
  ['64 128 256', '64 128 256'],
  ['3,5,100', '3 5 100'],
  ['2, 500', '2 500'],
  ['2;500', '2 500'],
  ['8,all', '8 all'],
  ['2.500', '2500'],
  ['2\u202f500', '2500'],
  ['100, 1,000, 10 000, 1.000.000', '100 1000 10000 1000000'],
  ['1,024', '1024'],
  ['1,048,576', '1048576'],
  ['8, 1 000 500, 2,500,000', '8 1000500 2500000'],
  ['1 000 100 000', '1000 100000'],
  ['2.5, 1.250e3', '2.5 1.250e3'],
])('%s has one reading', (text, items) => {
  expect(readCountList(text)).toEqual({ items: items.split(' ') })
})

test.each([
  ['2,500', '2500', '2, 500'],
  ['2 500', '2500', '2, 500'],
  ['100, 12,500, 20000', '100, 12500, 20000', '100, 12, 500, 20000'],
  ['500,2,500', '500,2500', '500,2, 500'],
  ['62,500', '62500', '62, 500'],
  ['262,144', '262144', '262, 144'],
])('%s has two readings, and neither is in doubt', (text, asOne, asTwo) => {
  expect(readCountList(text).doubt).toMatchObject({ asOne, asTwo })
  for (const reading of [asOne, asTwo]) expect(readCountList(reading).doubt).toBeUndefined()
})
