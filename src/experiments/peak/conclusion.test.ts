import { expect, test } from 'vitest'
import type { Attempt } from './attempts.ts'
import { conclude } from './conclusion.ts'
import { Inquiry } from './inquiry/inquiry.ts'

/** Started evenly, answered at once, and served for 30 s. */
const rampOf = (count: number, perSecond: number): Attempt[] =>
  Array.from({ length: count }, (_, index) => {
    const sentAt = index / perSecond
    return { url: '', sentAt, acceptedAt: sentAt + 0.25, endedAt: sentAt + 30 }
  })

const concluded = (attempts: Attempt[]) =>
  conclude(attempts, new Inquiry({ attempts, isOver: () => true }, 20), {
    isLocal: true,
    isCancelled: false,
    connections: 2048,
    rampSeconds: 8,
  })

test('no limit is met only up to the load that the server bore', () => {
  expect(concluded(rampOf(2048, 256))).toEqual({
    verdict: 'none',
    limit: null,
    reached: { connections: 2048, perSecond: 256 },
  })
})

test.each([
  ['was spread thin', rampOf(2048, 128), { connections: 2048, perSecond: 128 }],
  ['was ended before its last connection', rampOf(900, 256), { connections: 900, perSecond: 256 }],
  [
    'was ended before its last answer',
    [...rampOf(2047, 256), { url: '', sentAt: 8, endedAt: 8.1 }],
    { connections: 2047, perSecond: 256 },
  ],
])('a ramp that %s cannot tell', (_, attempts, reached) => {
  expect(concluded(attempts)).toMatchObject({ verdict: 'unknown', doubt: 'behind', reached })
})
