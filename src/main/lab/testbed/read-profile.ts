import { readText } from '#main/storage/read-text.ts'
import { parseProfile, type TestbedProfile, type TestbedProfileInput } from '#shared/lab/testbed-profile.ts'

export async function readProfile(path: string, overrides?: TestbedProfileInput): Promise<TestbedProfile> {
  return parseProfile(await readText(path, 1_000_000), path, overrides)
}
