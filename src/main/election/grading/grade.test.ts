import { expect, test, vi } from 'vitest'
import { runHere } from '#main/jobs/run-here.ts'
import { gradeCsv } from '#shared/election/verifier/grade-table.ts'
import { english, Wording } from '#shared/wording.ts'
import { threadPath } from '#test-support/built.ts'
import { lay } from '../test-support/hand-ins.ts'
import { stuck } from '../test-support/sources.ts'
import grade from './grade.job.ts'

vi.mock('node:os', async (original) => ({ ...(await original()), availableParallelism: () => 4 }))

test('the threads divide one memory budget, and a file that needs more than its share has the whole', async () => {
  const folder = lay({ 'a.ts': '10', 'b.ts': '3000', 'c.ts': '10', 'd.ts': '5000', 'e.ts': '10' })
  let [held, most] = [0, 0]
  // Stands for a thread whose file needs as many megabytes as its text says.
  const spawn = (_spec, { megabytes, algorithm }) => {
    most = Math.max(most, (held += megabytes))
    const limit = Number(algorithm.source) > megabytes ? { kind: 'memory', value: megabytes } : undefined
    const completion = new Promise((resolve) => setImmediate(resolve, { result: { sizes: [{ limit }] } }))
    return { completion: completion.finally(() => (held -= megabytes)) }
  }
  const context = {
    spawn,
    now: () => 0,
    signal: new AbortController().signal,
    isCancelled: () => false,
    report() {},
    onSignal() {},
  }
  const { rows } = await grade({ paths: [folder], megabytes: 4000 }, context)
  expect(most).toBe(4000)
  expect(rows.map(({ sizes }) => sizes[0].limit?.value)).toEqual([undefined, undefined, undefined, 4000, undefined])
})

test('after Cancel every student has a row, and the CSV marks those who were not graded', async () => {
  const folder = lay({ 'ada/ring.ts': stuck, 'bob/Ring.java': '', 'cleo/ring.ts': stuck })
  const running = runHere(grade, { paths: [folder] }, { threadPath, onProgress: () => running.cancel() })
  const { result } = await running.completion
  const [, ...lines] = gradeCsv(result, new Wording({ language: 'fr' }))
    .trim()
    .split('\r\n')
  expect(lines).toEqual([
    expect.stringMatching(/^class\/ada\/ring.ts;;non noté;non noté;.*annulée.*;ada;$/),
    expect.stringMatching(/^class\/bob;.*seulement Ring.java"?;bob;$/),
    expect.stringMatching(/^class\/cleo\/ring.ts;;non noté;non noté;/),
  ])
})

test('the CSV of a stored grading that lists only what was done says how many files are missing', () => {
  expect(gradeCsv({ rows: [], total: 3, maxSize: 2, fifo: true, seconds: 1 }, english)).toContain(
    'Other files (3),,not graded,not graded',
  )
})
