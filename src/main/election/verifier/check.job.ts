import { implementJob } from '#main/jobs/job.ts'
import { checkJob } from '#shared/election/verifier/check.ts'
import { guarded, loadMachine } from '../load-algorithm.ts'
import { observerOf } from '../observer.ts'
import { check } from './check.ts'

export default guarded(
  checkJob,
  implementJob(checkJob, async (input, context) =>
    check(await loadMachine(input.algorithm), input, observerOf(context)),
  ),
)
