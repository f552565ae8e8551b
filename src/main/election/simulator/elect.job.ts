import { electJob } from '#shared/election/run.ts'
import { maxAnimatedSize, maxTracedSteps, ticksPerUnit } from '#shared/election/trace.ts'
import { ProblemError } from '#shared/problem.ts'
import { implementGuardedJob } from '../guard.ts'
import { loadAlgorithm } from '../load-algorithm.ts'
import { simulate } from './simulate.ts'

export default implementGuardedJob(
  electJob,
  ({ scenario }) => [scenario.algorithm],
  async ({ scenario, trace }, context) => {
    const algorithm = await loadAlgorithm(scenario.algorithm, context.pulse)
    if (trace === 'always' && scenario.size > maxTracedSteps)
      throw new ProblemError('trace-too-long', { limit: maxTracedSteps })
    return simulate(algorithm, scenario, {
      trace: trace === 'always' || (trace === 'auto' && scenario.size <= maxAnimatedSize),
      watch({ steps, network, now }) {
        context.report(() => ({ steps, messages: network.sent, time: now / ticksPerUnit }))
        return context.isCancelled()
      },
    })
  },
)
