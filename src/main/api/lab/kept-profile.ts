import { join } from 'node:path'
import { keepProfile, readKeptProfile } from '../../../shared/lab/kept-profile.ts'
import { profileVersion, type TestbedProfile, testbedProfile } from '../../../shared/lab/testbed-profile.ts'
import { implementCall } from '../call.ts'
import { VersionedFile } from '../settings/versioned-file.ts'

const fileIn = (dataFolder: string): VersionedFile<TestbedProfile> =>
  new VersionedFile(join(dataFolder, 'testbed.json'), profileVersion, testbedProfile)

export default [
  implementCall(readKeptProfile, (_, { dataFolder }) => {
    const { value, unreadable, path } = fileIn(dataFolder)
    return {
      profile: value,
      problem: unreadable ? { code: 'settings-unreadable' as const, values: { path } } : undefined,
    }
  }),
  implementCall(keepProfile, ({ profile }, { dataFolder }) => fileIn(dataFolder).write(profile)),
]
