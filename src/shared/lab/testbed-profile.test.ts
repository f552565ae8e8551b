import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { findProblem } from '../validate.ts'
import { presetNames } from './testbed-fields.ts'
import { testbedProfile } from './testbed-profile.ts'

test('a completed profile is valid, and stays the same when read again', () =>
  fc.assert(
    fc.property(fc.constantFrom(...presetNames), fc.nat(), (preset, seed) => {
      const profile = testbedProfile.parse({ preset, seed })
      expect(testbedProfile.parse(JSON.parse(JSON.stringify(profile)))).toEqual(profile)
    }),
    { numRuns: 30 },
  ))

test('chosen values replace drawn ones, and nothing else moves', () => {
  const [first, second] = testbedProfile.parse({}).hosts
  const { hosts } = testbedProfile.parse({ hosts: [{}, { latencyMs: 0, maxConnections: null }] })
  expect(hosts).toEqual([first, { ...second, latencyMs: 0, jitterMs: 0, maxConnections: null }])
})

test.each([
  [{ version: 2 }, 'profile-newer'],
  [{ version: 2, fieldOfTheFuture: 1 }, 'profile-newer'],
  [{ hosts: [{ latencyMs: 5, jitterMs: 6 }] }, 'profile-jitter'],
  [{ hosts: [{ smallestBytes: 30_000, largestBytes: 20_000 }] }, 'profile-sizes'],
  [{ hosts: [{ latency: 5 }] }, 'input-unknown-field'],
  [{ hosts: [] }, 'input-too-short'],
])('%j is refused', (profile, code) => expect(findProblem(testbedProfile, profile)?.code).toBe(code))
