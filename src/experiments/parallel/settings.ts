import * as z from 'zod'
import { duration, listFields, type Run, type Series, workerCount } from '#shared/lab/experiment.ts'
import { defineJob } from '#shared/operations.ts'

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

export const parallelSchema = z.object({
  ...listFields,
  workers: workerCount.max(256).default(16),
  assignments: z
    .array(z.enum(assignments))
    .min(1)
    .max(2)
    .default([...assignments]),
  /** For each assignment. */
  maxSeconds: duration.default(600),
})

export const parallelJob = defineJob<ParallelData & Run, ParallelData & Run>()('lab.parallel', parallelSchema)
