import { gradeFileJob } from '#shared/election/verifier/grade.ts'
import { implementGuardedJob } from '../guard.ts'
import { loadMachine } from '../load-algorithm.ts'
import { gradeFile } from './grade-file.ts'

export default implementGuardedJob(
  gradeFileJob,
  ({ algorithm }) => [algorithm],
  (input, context) => gradeFile(() => loadMachine(input.algorithm, context.pulse), input, context),
)
