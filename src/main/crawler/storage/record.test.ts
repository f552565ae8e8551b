import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { scratchFolder } from '#test-support/folders.ts'
import { CrawlRecord } from './record.ts'
import { recordPath } from './record-format.ts'
import { RecordReader } from './record-reader.ts'

it('keeps what it could not write on a full disk, and writes it later', () => {
  const folder = scratchFolder()
  const record = new CrawlRecord(recordPath(folder))
  const reader = new RecordReader(folder)
  record['database'].exec('PRAGMA max_page_count = 5')
  for (let index = 0; index < 2500; index++) record.add(`http://host.test/${index}.jpg`, 'file', 0, undefined, false)
  expect([record.flush(), reader.count(undefined), record.get(7).url]).toEqual([false, 0, 'http://host.test/6.jpg'])
  record['database'].exec('PRAGMA max_page_count = 100000')
  expect([record.flush(), reader.count('pending'), [...reader.batches('pending')].flat().length]).toEqual([
    true,
    2500,
    2500,
  ])
  reader.close()
  record.close()
})

it('reads back every link as it was, however many are written at once', () => {
  const rare = <Value>(value: Value) => fc.option(fc.constant(value), { nil: undefined, freq: 2 })
  const change = fc.record({
    status: fc.constantFrom('pending', 'saved', 'failed'),
    problem: rare({ code: 'http-not-found', values: { status: 404 } } as const),
    file: rare('a.jpg'),
    bytes: fc.nat(),
    finalUrl: rare('http://other.test/'),
    worker: rare('w'),
    isImage: fc.boolean(),
  })
  const plain = fc.constant(['file', 0, undefined, false] as const)
  const origin = fc.tuple(fc.constantFrom('file', 'page'), fc.nat(1), rare('http://host.test/'), fc.boolean())
  const links = fc.array(fc.tuple(fc.oneof(plain, origin), fc.option(change)), { maxLength: 200, size: 'max' })
  const property = fc.property(links, (links) => {
    const record = new CrawlRecord(recordPath(scratchFolder()))
    const added = links.map(([[kind, depth, referer, publicOnly], change], index) => {
      const link = record.add(`http://host.test/${index}`, kind, depth, referer, publicOnly)
      if (change) record.update(link, change)
      return link
    })
    record.flush()
    expect(record.between(0, links.length)).toEqual(added)
    record.close()
  })
  fc.assert(property, { numRuns: 15 })
})
