import { enableCompileCache } from 'node:module'
import { loadJob } from '../areas.ts'
import { implementJob } from '../jobs/job.ts'
import { setPulse, watchedJob } from './guard.ts'

export default implementJob(watchedJob, async ({ name, input, pulse }, context) => {
  setPulse(pulse)
  // Each thread must ask for it, and the sandbox is much code.
  enableCompileCache()
  return (await loadJob(name))(input, context)
})
