import { checkJob } from '#shared/election/verifier/check.ts'
import { implementGuardedJob } from '../guard.ts'
import { loadMachine } from '../load-algorithm.ts'
import { check } from './check.ts'

export default implementGuardedJob(
  checkJob,
  ({ algorithm }) => [algorithm],
  async (input, context) => check(await loadMachine(input.algorithm, context.pulse), input, context),
)
