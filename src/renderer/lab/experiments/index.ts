import { monitor } from '#experiments/monitor/view.ts'
import { parallel } from '#experiments/parallel/view.ts'
import { peak } from '#experiments/peak/view.ts'
import { schedule } from '#experiments/schedule/view.ts'
import { survey } from '#experiments/survey/view.ts'
import { sweep } from '#experiments/sweep/view.ts'
import { trace } from '#experiments/trace/view.ts'
import type { ExperimentName } from '#shared/lab/experiments.ts'
import { commonFields, type Field } from '#shared/lab/fields.ts'
import type { Experiment } from '#shared/lab/view.ts'

const all = { trace, monitor, survey, parallel, sweep, peak, schedule }

/** The frame treats all seven alike, and gives each only runs of its own job. */
export const experiments = all as unknown as Record<ExperimentName, Experiment>

export const fieldsOf = (name: ExperimentName): Field[] => [...experiments[name].fields, ...commonFields]
