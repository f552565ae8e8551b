import type { ExperimentName } from '../../../../shared/lab/experiments.ts'
import type { Experiment } from '../experiment.ts'
import { commonFields, type Field } from '../fields.ts'
import { monitor } from './monitor.ts'
import { parallel } from './parallel.ts'
import { peak } from './peak.ts'
import { schedule } from './schedule.ts'
import { survey } from './survey.ts'
import { sweep } from './sweep.ts'
import { trace } from './trace.ts'

const all = { trace, monitor, survey, parallel, sweep, peak, schedule }

/** The frame treats all seven alike, and gives each only runs of its own job. */
export const experiments = all as unknown as Record<ExperimentName, Experiment>

export const fieldsOf = (name: ExperimentName): Field[] => [...experiments[name].fields, ...commonFields]
