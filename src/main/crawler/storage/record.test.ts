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
