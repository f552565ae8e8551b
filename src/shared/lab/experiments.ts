import type { ResultOf } from '../operations.ts'
import { monitorJob } from './experiments/monitor.ts'
import { parallelJob } from './experiments/parallel.ts'
import { peakJob } from './experiments/peak.ts'
import { scheduleJob } from './experiments/schedule.ts'
import { surveyJob } from './experiments/survey.ts'
import { sweepJob } from './experiments/sweep.ts'
import { traceJob } from './experiments/trace.ts'

/** In the order of the handout's questions. */
export const experimentJobs = {
  trace: traceJob,
  monitor: monitorJob,
  survey: surveyJob,
  parallel: parallelJob,
  sweep: sweepJob,
  peak: peakJob,
  schedule: scheduleJob,
}

export type ExperimentName = keyof typeof experimentJobs
export type ExperimentResult<Name extends ExperimentName> = ResultOf<(typeof experimentJobs)[Name]>
export const experimentNames = Object.keys(experimentJobs) as ExperimentName[]
