import { checkJob } from '../../../shared/verifier/check.ts'
import { check } from '../../election/verifier/check.ts'
import { implementJob } from '../jobs/job.ts'
import { guarded, loadMachine } from './load-algorithm.ts'
import { observerOf } from './observer.ts'

export default guarded(
  checkJob,
  implementJob(checkJob, async (input, context) =>
    check(await loadMachine(input.algorithm), input, observerOf(context)),
  ),
)
