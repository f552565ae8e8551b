import { expect, test } from 'vitest'
import { standingOf } from '#shared/election/verifier/grade.ts'
import { describeFindings } from '#shared/election/verifier/grade-view.ts'
import { english } from '#shared/wording.ts'
import { nativeMachine } from '../sandbox/native-machine.ts'
import { gradeFile } from './grade-file.ts'

/** Chang–Roberts, whose winner sends its id round `before` times, and `after` times once it is elected. */
function gradeTurns(before: (size: number) => number, after: (size: number) => number) {
  const machine = nativeMachine({
    name: 'Turns',
    init: () => ({ turns: 0 }),
    start: (_state, node) => node.send(node.id),
    receive(state, id, node) {
      if (id !== node.id) return void ((!node.initiator || id < node.id) && node.send(id))
      const last = before(node.size)
      if (state.turns === last) node.elect()
      if (state.turns >= last + after(node.size)) return
      node.send(id)
      if (state.turns < last || after(node.size) < Infinity) state.turns++
    },
  })
  const question = { algorithm: { name: 'a.ts', source: '' }, maxSize: 2, fifo: true, seconds: 600, megabytes: 100 }
  return gradeFile(async () => machine, question, { now: () => 0, isCancelled: () => false })
}

test.each([
  ['an announcement', () => 0, () => 1, true, 'holds', /^$/],
  ['an endless one', () => 0, () => Infinity, false, 'endless', /^No run ends: on 4 processes/],
  [
    'one that is endless on large rings',
    () => 0,
    (size) => (size > 8 ? Infinity : 0),
    false,
    'endless',
    /^Some runs.* 16 /,
  ],
  ['a slow election', (size) => 2 ** size, () => 0, null, 'holds', /^The messages could not be counted: on 16 /],
])('whether runs end, with %s', async (_name, before, after, ends, standing, finding) => {
  const row = await gradeTurns(before, after)
  expect([row.ends, standingOf(row)]).toEqual([ends, standing])
  expect(describeFindings(row, english).join()).toMatch(finding)
})
