import { expect, test } from 'vitest'
import { testbedProfile } from '#shared/lab/testbed-profile.ts'
import { Wording } from '#shared/wording.ts'
import { hostMap, numbered } from './host-views.ts'

test('the map of hosts that are alike has axes with round ends', () => {
  const { hosts } = testbedProfile.parse({ hosts: [{ latencyMs: 20, megabitsPerSecond: 40 }] })
  const { x, y } = hostMap(numbered(hosts), 1, new Wording({ language: 'en', rateUnit: 'Mibit/s' }))
  expect([x.min, x.max, y.min, y.max]).toEqual([17, 24, 28, 51])
})
