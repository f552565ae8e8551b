import { expect, test } from 'vitest'
import { testbedProfile } from '#shared/lab/testbed-profile.ts'
import { Gate } from './gate.ts'

const gateOf = (host) => new Gate(testbedProfile.parse({ hosts: [host] }).hosts[0])

test('the rate cap counts over a sliding second', () => {
  const gate = gateOf({ maxPerSecond: 2 })
  const accepted = [0, 600, 900, 1000, 1500, 1600].filter((time) => !gate.enter(time))
  expect(accepted).toEqual([0, 600, 1000, 1600])
})

test('a client that keeps on past a cap is banned for a while, and one that backs off is not', () => {
  const gate = gateOf({ maxConnections: 1, banSeconds: 5 })
  gate.enter(0)
  for (let time = 0; time < 10_000; time += 100) expect(gate.enter(time)).toEqual({})
  for (let count = 0; count < 20; count++) gate.enter(20_000)
  gate.leave()
  expect(gate.enter(21_500)).toEqual({ retryAfterSeconds: 4 })
  expect(gate.enter(25_000)).toBeUndefined()
})
