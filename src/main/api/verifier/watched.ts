import { loadJob } from '../areas.ts'
import { implementJob } from '../jobs/job.ts'
import { setPulse, watchedJob } from './guard.ts'

export default implementJob(watchedJob, async ({ name, input, pulse }, context) => {
  setPulse(pulse)
  return (await loadJob(name))(input, context)
})
