import { testbedProfile } from '../../../../shared/lab/testbed-profile.ts'
import { validate } from '../../../../shared/validate.ts'
import type { Installation } from '../../installation.ts'
import { printNote, printResult } from '../../output.ts'
import { runJob } from '../../run-job.ts'
import { profileFrom, type ProfileOptions } from './profile-options.ts'

interface Options extends ProfileOptions {
  printProfile?: boolean
  json?: boolean
}

export async function testbed(installation: Installation, options: Options): Promise<void> {
  const profile = validate(testbedProfile, await profileFrom(options))
  if (options.printProfile) return printResult(profile, options, () => JSON.stringify(profile, null, 2))
  const { default: job } = await import('../../../api/lab/testbed.ts')
  const { requests, refusals } = await runJob(
    installation,
    job,
    { profile },
    {
      interruptible: true,
      onProgress(farm) {
        printResult(farm, options, () => farm.urls.join('\n'))
        printNote(`An emulated network of ${profile.hosts.length} hosts. Gallery: ${farm.galleryUrl} (Ctrl-C stops it)`)
      },
    },
  )
  printNote(`${requests} requests, ${refusals} refused.`)
}
