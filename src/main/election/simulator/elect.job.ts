import { implementJob } from '#main/jobs/job.ts'
import { electJob } from '#shared/election/run.ts'
import { maxAnimatedSize, maxTracedSteps, ticksPerUnit } from '#shared/election/trace.ts'
import { ProblemError } from '#shared/problem.ts'
import { guarded, loadAlgorithm } from '../load-algorithm.ts'
import { simulate } from './simulate.ts'

export default guarded(
  electJob,
  implementJob(electJob, async ({ scenario, trace }, context) => {
    const algorithm = await loadAlgorithm(scenario.algorithm)
    if (trace === 'always' && scenario.size > maxTracedSteps)
      throw new ProblemError('trace-too-long', { limit: maxTracedSteps })
    return simulate(algorithm, scenario, {
      trace: trace === 'always' || (trace === 'auto' && scenario.size <= maxAnimatedSize),
      watch({ steps, network, now }) {
        context.report(() => ({ steps, messages: network.sent, time: now / ticksPerUnit }))
        return context.isCancelled()
      },
    })
  }),
)
