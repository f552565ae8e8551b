import { once } from 'node:events'
import { testbedJob } from '../../../shared/lab/testbed.ts'
import { startFarm } from '../../testbed/farm.ts'
import { implementJob } from '../jobs/job.ts'

export default implementJob(testbedJob, async ({ profile, portKey, secure }, { report, signal }) => {
  const { close, counts, ...testbed } = await startFarm(profile, { portKey, secure })
  report(() => testbed)
  if (!signal.aborted) await once(signal, 'abort')
  await close()
  return counts
})
