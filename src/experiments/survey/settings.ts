import * as z from 'zod'
import type { FindingIn } from '#shared/lab/run.ts'
import { duration, type ExperimentSettings, listFields, setting, workerCount } from '#shared/lab/settings.ts'
import type { Problem } from '#shared/problem.ts'
import type texts from './texts.en.json'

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

export type Finding = FindingIn<typeof texts>

export const schema = z.object({
  /** One at a time, downloads do not compete for the user's own link. */
  workers: setting(workerCount.default(1), { kind: 'count', help: 'downloads at once' }),
  maxSeconds: setting(duration.default(1800), { kind: 'seconds', help: 'the time limit', section: 'advanced' }),
  ...listFields,
})
export type Settings = z.output<typeof schema>

export default {
  question: 3,
  about: 'give the size, time and throughput of each link',
  schema,
} satisfies ExperimentSettings
