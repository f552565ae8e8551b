import * as z from 'zod'
import type { Counts, FindingIn } from '#shared/lab/run.ts'
import { type ExperimentSettings, listFields, setting, workerCount } from '#shared/lab/settings.ts'
import type texts from './texts.en.json'

export const comparedSchedulers = ['round-robin', 'fewest-connections', 'weighted'] as const
export type ComparedScheduler = (typeof comparedSchedulers)[number]

/** The handout's statistics. */
export interface ScheduleFigures {
  bitsPerSecond: number
  /** The least, mean and greatest number of connections to a host. */
  cmin: number
  cmean: number
  cmax: number
  /** Requests started for each second since the start. */
  crate: number
  /** The mean over hosts of the seconds between their last two connections. Null until a host has had two. */
  cgap: number | null
}

/** Its figures are means over the run; `crate` is the last. */
export interface ScheduleRow extends ScheduleFigures, Counts {
  scheduler: ComparedScheduler
  /** Whether it ran for its whole time. */
  complete?: boolean
  /** At most 40. `load` is the heat map's column: the connections to each of `hosts`. */
  points: (ScheduleFigures & { seconds: number; load: number[] })[]
}

export interface ScheduleData {
  /** The first 64 of `hostCount`: those of the list, then those that it redirects to. */
  hosts: string[]
  hostCount: number
  /** One for each scheduler begun. */
  rows: ScheduleRow[]
}

export type Finding = FindingIn<typeof texts>

export const schema = z.object({
  workers: setting(workerCount.default(64), { kind: 'count', help: 'downloads at once' }),
  seconds: setting(z.number().min(0.1).max(3600).default(4), { kind: 'seconds', help: 'for each scheduler' }),
  schedulers: setting(
    z
      .array(z.enum(comparedSchedulers))
      .min(1)
      .max(3)
      .default([...comparedSchedulers]),
    { kind: 'some-of', help: 'which to run', absent: 'all' },
  ),
  ...listFields,
})
export type Settings = z.output<typeof schema>

export default {
  question: 7,
  about: 'compare schedulers on endless lists',
  schema,
  expects: ['refused'],
} satisfies ExperimentSettings
