import * as z from 'zod'
import type { FindingIn, Series } from '#shared/lab/run.ts'
import { duration, type ExperimentSettings, listFields, setting, workerCount } from '#shared/lab/settings.ts'
import type texts from './texts.en.json'

/** `static` deals the links out to the workers beforehand; `dynamic` gives a free worker the next one. */
export const assignments = ['static', 'dynamic'] as const
export type Assignment = (typeof assignments)[number]

export interface WorkerTimeline {
  downloads: number
  bytes: number
  busySeconds: number
  /** When it was downloading, in seconds. One a download, until the closest must be merged to keep them few. */
  spans: [start: number, end: number][]
}

export interface ParallelRow {
  assignment: Assignment
  seconds: number
  downloads: number
  errors?: number
  bytes: number
  bitsPerSecond: number
  /** The share of the workers' time that they spent without a download. */
  idleFraction: number
  bandwidth: Series
  workers: WorkerTimeline[]
  /** Whether it reached the end of the list. */
  complete: boolean
}

export interface ParallelData {
  links: number
  /** One for each assignment begun. */
  rows: ParallelRow[]
}

export type Finding = FindingIn<typeof texts>

export const schema = z.object({
  workers: setting(workerCount.max(256).default(16), { kind: 'count', help: 'downloads at once' }),
  assignments: setting(
    z
      .array(z.enum(assignments))
      .min(1)
      .max(2)
      .default([...assignments]),
    { kind: 'some-of', help: 'which to run', absent: 'all' },
  ),
  maxSeconds: setting(duration.default(600), { kind: 'seconds', help: 'the time limit of each', section: 'advanced' }),
  ...listFields,
})
export type Settings = z.output<typeof schema>

export default {
  question: 4,
  about: 'compare static and dynamic assignment of a list to workers',
  schema,
} satisfies ExperimentSettings
