import { onTestFinished } from 'vitest'
import { testbedProfile } from '#shared/lab/testbed-profile.ts'
import { startFarm } from '../farm.ts'

/** A farm that lasts as long as the current test. */
export async function testFarm(profile = {}, portKey?: string) {
  const farm = await startFarm(testbedProfile.parse(profile), { portKey })
  onTestFinished(farm.close)
  return farm
}
