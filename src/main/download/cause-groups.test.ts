import { expect, test } from 'vitest'
import { english } from '#shared/wording.ts'
import { CauseGroups } from './cause-groups.ts'

test('a group names a host alone only where all its links share it', () => {
  const groups = new CauseGroups()
  const fail = (code, host) =>
    groups.add({ status: 'failed', count: 1, problem: { code, values: { host, seconds: 15 } }, exampleUrl: host })
  for (const host of ['a', 'a']) fail('connect-timeout', host)
  for (const host of ['a', 'b', 'c']) fail('read-timeout', host)
  expect(groups.list().map(({ count, problem }) => [count, english.problem(problem)])).toEqual([
    [3, 'Timed out: a, … sent nothing for 15 s.'],
    [2, 'The connection to a timed out.'],
  ])
})
