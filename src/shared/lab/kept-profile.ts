import * as z from 'zod'
import { defineCall } from '../operations.ts'
import type { Problem } from '../problem.ts'
import { type TestbedProfile, testbedProfile } from './testbed-profile.ts'

/** The window's profile, kept between starts. With a `problem`, its file could not be read and is left as it is. */
export const readKeptProfile = defineCall<{ profile: TestbedProfile; problem?: Problem }>()(
  'lab.readProfile',
  z.object({}),
)
export const keepProfile = defineCall<void>()('lab.keepProfile', z.object({ profile: testbedProfile }))
