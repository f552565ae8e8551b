import { once } from 'node:events'
import { implementJob } from '#main/jobs/job.ts'
import { testbedJob } from '#shared/lab/testbed.ts'
import { startFarm } from './farm.ts'

export default implementJob(testbedJob, async ({ profile, portKey, secure }, { report, signal }) => {
  const { close, counts, ...testbed } = await startFarm(profile, { portKey, secure })
  report(() => testbed)
  if (!signal.aborted) await once(signal, 'abort')
  await close()
  return counts
})
