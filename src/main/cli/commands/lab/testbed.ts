import type { Installation } from '#main/cli/installation.ts'
import { printNote, printResult } from '#main/cli/output.ts'
import { runJob } from '#main/cli/run-job.ts'
import { testbedProfile } from '#shared/lab/testbed-profile.ts'
import { validate } from '#shared/validate.ts'
import { profileFrom, type ProfileOptions } from './profile-options.ts'

interface Options extends ProfileOptions {
  printProfile?: boolean
  json?: boolean
}

export async function testbed(installation: Installation, options: Options): Promise<void> {
  const profile = validate(testbedProfile, await profileFrom(options))
  if (options.printProfile) return printResult(profile, options, () => JSON.stringify(profile, null, 2))
  const { default: job } = await import('#main/lab/testbed/testbed.job.ts')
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
