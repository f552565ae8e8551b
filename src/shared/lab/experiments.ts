import { monitorJob } from '#experiments/monitor/settings.ts'
import { parallelJob } from '#experiments/parallel/settings.ts'
import { peakJob } from '#experiments/peak/settings.ts'
import { scheduleJob } from '#experiments/schedule/settings.ts'
import { surveyJob } from '#experiments/survey/settings.ts'
import { sweepJob } from '#experiments/sweep/settings.ts'
import { traceJob } from '#experiments/trace/settings.ts'
import type { ResultOf } from '../operations.ts'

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
