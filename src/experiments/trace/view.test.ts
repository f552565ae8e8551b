import { expect, test } from 'vitest'
import { viewOf } from '#main/lab/test-support/measure.ts'
import view from './view.ts'

const ended = { summary: [{ code: 'cancelled' }] }
const figuresOf = (run) =>
  Object.fromEntries(view.figures({ ...ended, ...run }, viewOf('trace')).map(({ label, value }) => [label, value]))

test('a body that came in one read has no transfer rate, and a failed one no throughput', () => {
  const row = {
    bytes: 1000,
    bitsPerSecond: 80e6,
    reads: 1,
    phases: [{ name: 'transfer', seconds: 1e-5 }],
    complete: true,
  }
  expect(figuresOf({ rows: [row] })).toMatchObject({ Throughput: '80\u00a0Mbit/s', 'During the transfer': '–' })
  expect(figuresOf({ rows: [{ ...row, complete: false }] })).toMatchObject({ Size: '–', Throughput: '–' })
})
