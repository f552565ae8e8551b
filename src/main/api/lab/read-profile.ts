import { type TestbedProfile, type TestbedProfileInput, testbedProfile } from '../../../shared/lab/testbed-profile.ts'
import { ProblemError } from '../../../shared/problem.ts'
import { validate } from '../../../shared/validate.ts'
import { readText } from '../files/read-text.ts'

/** A profile file, with `overrides` in place of what it says. */
export async function readProfile(path: string, overrides: TestbedProfileInput = {}): Promise<TestbedProfile> {
  const text = await readText(path, 1_000_000)
  let fields: unknown
  try {
    fields = JSON.parse(text)
  } catch (error) {
    throw new ProblemError('profile-damaged', { path, detail: (error as Error).message })
  }
  const isObject = typeof fields === 'object' && fields !== null && !Array.isArray(fields)
  return validate(testbedProfile, isObject ? { ...(fields as object), ...overrides } : fields)
}
