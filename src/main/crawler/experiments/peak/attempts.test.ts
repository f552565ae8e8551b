import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { type Attempt, limitsOf } from './attempts.ts'

/** Attempts at a steady pace, on a server that serves those it `accepts` for `seconds`. */
function simulate(count, gap, seconds, accepts: (served: Attempt[], now: number) => boolean) {
  const served: Attempt[] = []
  return Array.from({ length: count }, (_, index): Attempt => {
    const sentAt = index * gap
    if (!accepts(served, sentAt)) return { url: '', sentAt, endedAt: sentAt + 0.02, cause: 'rejected' }
    served.push({ url: '', sentAt, acceptedAt: sentAt + 0.02, endedAt: sentAt + seconds })
    return served.at(-1)!
  })
}

test('a connection limit is found within 5%, however fast downloads replace each other', () =>
  fc.assert(
    fc.property(fc.integer({ min: 20, max: 200 }), fc.double({ min: 1.3, max: 50, noNaN: true }), (limit, excess) => {
      const attempts = simulate(
        600,
        2 / (limit * excess),
        2,
        (served, now) => served.filter((one) => one.endedAt! > now).length < limit,
      )
      const { serving, isRateLimit } = limitsOf(attempts)!
      expect(Math.abs(serving / limit - 1)).toBeLessThanOrEqual(0.05)
      expect(isRateLimit).toBe(false)
    }),
    { numRuns: 30 },
  ))

test.each([10, 0.05, 0.001])('refusals that follow the rate are told apart, with downloads of %d s', (seconds) => {
  const attempts = simulate(
    600,
    1 / 128,
    seconds,
    (served, now) => served.filter((one) => one.sentAt > now - 1).length < 40,
  )
  expect(limitsOf(attempts)).toMatchObject({ isRateLimit: true, perSecond: 40 })
})

test('cuts are not blamed on the server once this machine is out of descriptors', () => {
  const served = { url: '', sentAt: 0, acceptedAt: 0.1 }
  const cut = { url: '', sentAt: 1, endedAt: 1, cause: 'reset' as const }
  expect(limitsOf([served, cut])?.serving).toBe(1)
  expect(limitsOf([served, cut, { ...cut, cause: 'local' }])).toBeUndefined()
})

test('a server that serves 20 at a time and leaves the rest waiting has a limit of 20', () => {
  const attempts = Array.from({ length: 200 }, (_, index): Attempt => {
    const acceptedAt = 3 * Math.floor(index / 20)
    return acceptedAt < 15
      ? { url: '', sentAt: 0, acceptedAt, endedAt: acceptedAt + 3.01 }
      : { url: '', sentAt: 0, endedAt: 15, cause: 'timeout', isIgnored: true }
  })
  expect(limitsOf(attempts)).toMatchObject({ serving: 20, isRateLimit: false })
})
