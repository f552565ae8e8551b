import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import * as fc from 'fast-check'
import { expect, onTestFinished, test, vi } from 'vitest'
import { draftSchema } from '../../../shared/history/report.ts'
import { scratchFolder } from '../../../test-support/folders.ts'
import { History } from './history.ts'

const run = (input, result = {}) => ({
  id: 'a',
  slot: 's',
  name: 'election.elect',
  status: 'done' as const,
  input,
  result,
})

function open(folder: string) {
  const history = new History(folder)
  onTestFinished(() => history.close())
  return history
}

test('any run comes back as it was kept, after a restart', async () => {
  const folder = scratchFolder()
  const [writer, reader] = [open(folder), open(folder)]
  const value = fc
    .jsonValue()
    .map((json) => JSON.parse(JSON.stringify(json)))
    .filter((json) => !JSON.stringify(json).includes('://'))
  await fc.assert(
    fc.property(value, value, fc.string({ unit: 'grapheme' }), (input, result, name) => {
      writer.keep(run(input, result))
      const [{ id }] = reader.list()
      writer.rename(id, name)
      expect(reader.read(id)).toEqual({ input, result })
      expect(reader.list()[0].name).toBe(name)
    }),
    { numRuns: 25 },
  )
})

test('a deletion can be undone for an hour, and is final after it', () => {
  const folder = scratchFolder()
  const history = open(folder)
  for (const seed of [1, 2, 3]) history.keep(run({ seed }))
  history.setDeleted([1, 2], true)
  expect(history.list().map(({ id }) => id)).toEqual([3])
  history.setDeleted([2], false)

  vi.useFakeTimers({ now: Date.now() + 3_700_000 })
  onTestFinished(() => void vi.useRealTimers())
  const later = open(folder)
  expect(later.list().map(({ id }) => id)).toEqual([3, 2])
  expect(() => later.read(1)).toThrow('run-not-found')
})

test.each([
  ['redis://:s3cret@lab:6379/0', 'redis://lab:6379/0'],
  ['rediss://ada:p@ss,w;d@lab', 'rediss://lab'],
  ['http://token@a/x.jpg\nhttp://u:p@b/y@2x.jpg', 'http://a/x.jpg\nhttp://b/y@2x.jpg'],
  ['http://a,ada@example.org', 'http://a,ada@example.org'],
])('%s is stored as %s', (given, stored) => {
  const history = open(scratchFolder())
  history.keep(run({ given }, { rows: [given] }))
  expect(history.read(1)).toEqual({ input: { given: stored }, result: { rows: [stored] } })
})

test('the draft of the report is kept', () => {
  const folder = scratchFolder()
  const draft = draftSchema.parse({
    title: 'Élection',
    runs: [{ id: 4, note: "'; DROP TABLE runs; --", omitted: ['chart 0'] }],
  })
  open(folder).writeDraft(draft)
  expect(open(folder).readDraft()).toEqual(draft)
})

const sql = (statement: string) => (path: string) => {
  const database = new DatabaseSync(path)
  database.exec(statement)
  database.close()
}

test.each([
  ['newer', 'history-newer', sql('PRAGMA user_version = 2')],
  ['another program’s', 'history-damaged', sql('PRAGMA application_id = 7')],
  ['not a database', 'history-damaged', (path) => writeFileSync(path, 'my notes, not a database'.repeat(40))],
  ['cut short', 'history-damaged', (path) => writeFileSync(path, readFileSync(path).subarray(0, 9000))],
  [
    'overwritten in the middle',
    'history-damaged',
    (path) => writeFileSync(path, readFileSync(path).fill(0xab, 4096, 8192)),
  ],
])('a file that is %s is reported and never written', (_, code, spoil) => {
  const folder = scratchFolder()
  const path = join(folder, 'history.sqlite')
  const first = open(folder)
  first.keep(run({ seed: 1 }))
  first.close()
  spoil(path)
  const before = readFileSync(path)

  const history = open(folder)
  expect(() => history.list()).toThrow(code)
  expect(() => history.keep(run({ seed: 2 }))).toThrow(code)
  expect(readFileSync(history.setAside())).toEqual(before)
  history.keep(run({ seed: 3 }))
  expect(history.list()).toHaveLength(1)
})
