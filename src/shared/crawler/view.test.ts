import { expect, test } from 'vitest'
import { cellText, tableToCsv } from '../view/table.ts'
import { english, Wording } from '../wording.ts'
import { badLineTable, causeTable, figureOf, hostTable, resultTable, workerTable } from './view.ts'

test.each(['en', 'fr'] as const)('every table and column has its title in %s', (language) => {
  const words = new Wording({ language })
  const lines = badLineTable({ badLines: [], badLineCount: 0 }, words)
  const tables = [resultTable(words), hostTable([], words, true), causeTable([], words), workerTable([], words), lines]
  const titles = tables.flatMap(({ title, columns }) => [title, ...columns.map((column) => column.title)])
  expect(titles.filter((title) => /^(crawl|cluster)\.|\{/.test(title))).toEqual([])
})

test('the hosts’ CSV gives plain numbers in the reader’s unit', () => {
  const counts = { connections: 1, limit: 4, bytes: 9, done: 1200, queued: 3, refusals: 0 }
  const host = { ...counts, host: 'a:80', learned: true, bitsPerSecond: 2 ** 21, waitSeconds: 1.5 }
  const words = new Wording({ language: 'en', rateUnit: 'Mibit/s' })
  expect(
    tableToCsv(hostTable([host], words, true), words)
      .trim()
      .split('\r\n'),
  ).toEqual(['Host,Connections,Limit,Speed (Mibit/s),Done,Queued,Refusals,Waiting (s)', 'a:80,1,4,2,1200,3,0,1.5'])
})

test('a discarded crawl downloads its files, and does not save them', () => {
  const row = {
    url: 'u',
    status: 'saved',
    file: null,
    bytes: 2000,
    finalUrl: null,
    referer: null,
    worker: 'w',
  } as const
  const cells = resultTable(english, true).columns.map((column) => cellText(column, row, english))
  expect(cells).toEqual(['Downloaded', 'u', 'w', '2\u00a0KB'])
  expect(figureOf('saved', { saved: 1200, discarded: true }, english)).toEqual({ label: 'Downloaded', value: '1,200' })
})

test('the table of bad lines says when it holds only the first', () => {
  const badLines = [{ line: 1, text: 'x', problem: { code: 'input-invalid' } } as const]
  expect([1, 7].map((badLineCount) => badLineTable({ badLines, badLineCount }, english).title)).toEqual([
    'Bad lines in the list',
    'Bad lines in the list: the first 1 of 7',
  ])
})
