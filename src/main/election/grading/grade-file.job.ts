import { implementJob } from '#main/jobs/job.ts'
import { gradeFileJob } from '#shared/election/verifier/grade.ts'
import { guarded, loadMachine } from '../load-algorithm.ts'
import { observerOf } from '../observer.ts'
import { gradeFile } from './grade-file.ts'

export default guarded(
  gradeFileJob,
  implementJob(gradeFileJob, (input, context) =>
    gradeFile(() => loadMachine(input.algorithm), input, observerOf(context)),
  ),
)
