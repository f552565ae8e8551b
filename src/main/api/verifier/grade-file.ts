import { gradeFileJob } from '../../../shared/verifier/grade.ts'
import { gradeFile } from '../../election/grading/grade-file.ts'
import { implementJob } from '../jobs/job.ts'
import { guarded, loadMachine } from './load-algorithm.ts'
import { observerOf } from './observer.ts'

export default guarded(
  gradeFileJob,
  implementJob(gradeFileJob, (input, context) =>
    gradeFile(() => loadMachine(input.algorithm), input, observerOf(context)),
  ),
)
