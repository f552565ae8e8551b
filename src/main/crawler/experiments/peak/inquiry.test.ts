import { expect, test } from 'vitest'
import type { Attempt } from './attempts.ts'
import { Inquiry } from './inquiry.ts'

/** Ten downloads accepted and five refused in a burst, in simulated time. */
async function inquire(downloadSeconds: number, accepts: (seconds: number) => boolean) {
  const attempts = Array.from({ length: 15 }, (_, index): Attempt => {
    const sentAt = index / 1000
    return { url: '', sentAt, ...(index < 10 ? { acceptedAt: sentAt } : { endedAt: sentAt, cause: 'rejected' }) }
  })
  let now = 0.02
  const controls = { wait: async (milliseconds) => (now += milliseconds / 1000) < 30, stop() {} }
  const inquiry = new Inquiry(
    attempts,
    async () => accepts(now),
    () => now,
  )
  await inquiry.duringLoad(() => (now < downloadSeconds ? 10 : 0), controls)
  await inquiry.afterLoad(false, controls)
  return inquiry
}

test('a connection limit has no room until its downloads end', async () => {
  expect(await inquire(5, (now) => now >= 5)).toMatchObject({ hasRoomAtLimit: false, ban: undefined })
})

test('a rate cap has room after a quiet second, and is no ban even if its downloads are short', async () => {
  expect(await inquire(5, (now) => now > 1)).toMatchObject({ hasRoomAtLimit: true, ban: undefined })
  expect(await inquire(0.1, (now) => now > 1)).toMatchObject({ hasRoomAtLimit: undefined, ban: undefined })
})

test.each([
  [3, true],
  [5.5, false],
  [12, false],
])('a ban of %d s is seen and timed, whether it ends before or after the downloads', async (seconds, hasRoom) => {
  const { ban, hasRoomAtLimit } = await inquire(5, (now) => now > seconds)
  expect([hasRoomAtLimit, ban!.fromSeconds]).toEqual([hasRoom, 0.01])
  expect(ban!.untilSeconds! - seconds).toBeLessThan(1.3)
})
