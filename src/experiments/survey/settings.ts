import * as z from 'zod'
import { duration, listFields, type Run, workerCount } from '#shared/lab/experiment.ts'
import { defineJob } from '#shared/operations.ts'
import type { Problem } from '#shared/problem.ts'

/** One link, on a new connection. */
export interface SurveyRow {
  url: string
  /** Name and port. */
  host: string
  /** Of the file: an error page counts for nothing. */
  bytes: number
  /** From before the name is looked up to the last byte. */
  seconds: number
  /** Null, as is the rate, where there is a `problem`. */
  firstByteSeconds: number | null
  /** Over the whole of `seconds`. */
  bitsPerSecond: number | null
  problem?: Problem
}

/** The files that one server sent whole, redirects left out: their total size, mean times and overall rate. */
export interface ServerRow {
  host: string
  downloads: number
  bytes: number
  seconds: number
  firstByteSeconds: number
  bitsPerSecond: number
  /** On the testbed: the same two figures from the profile, with its drift at the time of each download. */
  trueFirstByteSeconds?: number
  trueBitsPerSecond?: number
}

export interface SurveyData {
  links: number
  /** In the list's order. Progress has only the first 500, here and in `servers`. */
  rows: SurveyRow[]
  servers: ServerRow[]
}

export const surveySchema = z.object({
  ...listFields,
  /** One at a time, downloads do not compete for the user's own link. */
  workers: workerCount.default(1),
  maxSeconds: duration.default(1800),
})

export const surveyJob = defineJob<SurveyData & Run, SurveyData & Run>()('lab.survey', surveySchema)
