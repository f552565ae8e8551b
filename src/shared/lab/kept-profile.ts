import { defineKept } from '../kept.ts'
import { type TestbedProfile, testbedProfile } from './testbed-profile.ts'

/** The windows' profile, kept between starts. */
export const keptProfile = defineKept<TestbedProfile>('lab.profile', testbedProfile)
