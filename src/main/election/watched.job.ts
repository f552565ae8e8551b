import { enableCompileCache } from 'node:module'
import { implementJob } from '#main/jobs/job.ts'
import { loadJob } from '#main/jobs/registry.ts'
import { setPulse, watchedJob } from './guard.ts'

export default implementJob(watchedJob, async ({ name, input, pulse }, context) => {
  setPulse(pulse)
  // Each thread must ask for it, and the sandbox is much code.
  enableCompileCache()
  return (await loadJob(name))(input, context)
})
