import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { gzipSync } from 'node:zlib'
import * as fc from 'fast-check'
import { expect, onTestFinished, test, vi } from 'vitest'
import type { CallContext } from '#main/jobs/call.ts'
import { loadCall } from '#main/jobs/registry.ts'
import { draftSchema } from '#shared/history/draft.ts'
import { scratchFolder } from '#test-support/folders.ts'
import { copyGoldenData } from '#test-support/golden.ts'
import { History } from './history.ts'
import reports from './reports.ts'

const run = (input, result = {}) => ({ job: 'election.elect', ending: 'done' as const, endedAt: 1000, input, result })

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

const reportsOf = (history: History) => reports.open({ history } as CallContext)
const binned = (history: History) => history.list().flatMap(({ id, deletedAt }) => (deletedAt ? id : []))

test('a deleted run stays in the bin until it is erased, and no other can be erased', () => {
  const folder = scratchFolder()
  const history = open(folder)
  for (const seed of [1, 2, 3]) history.keep(run({ seed }))
  history.setDeleted([1, 2], true)

  vi.useFakeTimers({ now: Date.now() + 400 * 86_400_000 })
  onTestFinished(() => void vi.useRealTimers())
  const later = open(folder)
  expect(binned(later)).toEqual([2, 1])
  later.setDeleted([2], false)
  later.erase([1, 2, 3])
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

test('any number of reports are kept, and a damaged one costs no other', () => {
  const folder = scratchFolder()
  const crawler = draftSchema.parse({ title: 'Robot' })
  const election = draftSchema.parse({ runIds: [4], 'run-4': { note: "'; DROP TABLE runs; --", omitted: ['chart 0'] } })
  const store = reportsOf(open(folder))
  store.write('crawler', crawler)
  store.write('election', election)
  sql(`INSERT INTO reports VALUES ('cut', '{"title')`)(join(folder, 'history.sqlite'))
  expect(reportsOf(open(folder)).list()).toMatchObject({
    documents: { crawler, election },
    problems: [{ code: 'report-damaged' }],
  })
})

const sql = (statement: string) => (path: string) => {
  const database = new DatabaseSync(path)
  database.exec(statement)
  database.close()
}

test.each([
  ['newer', 'history-newer', sql('PRAGMA user_version = 3')],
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

function versionOne(draft?: string): string {
  const folder = scratchFolder()
  const data = gzipSync('{"input":{"seed":7},"result":{"leader":8}}').toString('hex')
  sql(`
    CREATE TABLE runs (id INTEGER PRIMARY KEY AUTOINCREMENT, job TEXT NOT NULL, ended_at INTEGER NOT NULL,
      cancelled INTEGER NOT NULL, name TEXT NOT NULL DEFAULT '', captions TEXT, deleted_at INTEGER);
    CREATE TABLE run_data (id INTEGER PRIMARY KEY REFERENCES runs ON DELETE CASCADE, gzipped_json BLOB NOT NULL);
    CREATE TABLE report_draft (id INTEGER PRIMARY KEY CHECK (id = 1), json TEXT NOT NULL);
    PRAGMA application_id = 0x52534448;
    PRAGMA user_version = 1;
    INSERT INTO runs VALUES
      (1, 'election.elect', 10, 0, 'Anaïs', '{"en":{"title":"Ring"}}', NULL),
      (2, 'crawler.crawl', 20, 1, '', NULL, NULL),
      (3, 'election.elect', 30, 0, '', NULL, 35),
      (9, 'election.elect', 40, 0, '', NULL, NULL);
    DELETE FROM runs WHERE id = 9;
    INSERT INTO run_data SELECT id, x'${data}' FROM runs;
    ${draft ? `INSERT INTO report_draft VALUES (1, '${draft}')` : ''}`)(join(folder, 'history.sqlite'))
  return folder
}

test('a file of version 1 keeps its runs, names, captions and bin, and its draft becomes the first report', () => {
  const fields = {
    title: 'Élection',
    introduction: 'Un anneau.',
    language: 'fr',
    tableRows: 20,
    sourcePaths: ['/a.ts'],
  }
  const runs = [
    { id: 2, note: 'Lent.', omitted: ['chart 0'] },
    { id: 1, note: '', omitted: [] },
  ]
  const folder = versionOne(JSON.stringify({ ...fields, runs }))
  for (const history of [open(folder), open(folder)]) {
    expect(history.list()).toEqual([
      { id: 3, job: 'election.elect', endedAt: 30, ending: 'done', name: '', deletedAt: 35 },
      { id: 2, job: 'crawler.crawl', endedAt: 20, ending: 'cancelled', name: '' },
      { id: 1, job: 'election.elect', endedAt: 10, ending: 'done', name: 'Anaïs', captions: { en: { title: 'Ring' } } },
    ])
    expect(history.read(3)).toEqual({ input: { seed: 7 }, result: { leader: 8 } })
    expect(Object.values(reportsOf(history).list().documents)).toMatchObject([
      { ...fields, runIds: [2, 1], 'run-2': { note: 'Lent.', omitted: ['chart 0'], variants: [] } },
    ])
  }
  // A report may still name an erased run, so its id is never given again.
  const history = open(folder)
  history.keep(run({}))
  expect(history.list()[0].id).toBe(10)
})

test.each([
  ['no draft', undefined, []],
  ['a damaged draft', '{"title', [{ code: 'report-damaged' }]],
])('a file of version 1 with %s keeps its runs', (_, draft, problems) => {
  const history = open(versionOne(draft))
  expect(history.list()).toHaveLength(3)
  expect(reportsOf(history).list()).toMatchObject({ documents: {}, problems })
})

test('a window is given the first release’s lab runs in today’s shape', async () => {
  const folder = scratchFolder()
  copyGoldenData(folder)
  const history = open(folder)
  const { id } = history.list().findLast(({ job }) => job === 'lab.monitor')!
  const { result } = await (await loadCall('history.read')).run({ id }, { history } as CallContext)
  expect(result.trueFirstByteSeconds).toBeCloseTo(0.05)
})
