import * as z from 'zod'
import type { Counts, FindingIn, Series } from '#shared/lab/run.ts'
import { type ExperimentSettings, listFields, setting, workerCount } from '#shared/lab/settings.ts'
import type texts from './texts.en.json'

export interface SweepRow extends Counts {
  workers: number
  /** Counted as the bytes arrive, once the step has settled. */
  bitsPerSecond: number
  /** The mean, and the 95th percentile, of the downloads begun in the step. Null while too many have not ended. */
  responseSeconds: number | null
  p95Seconds: number | null
  /** The mean number of downloads under way: below `workers` where a cap held them back. */
  busyWorkers: number
  /** What held this step back, other than the network. */
  limitedBy?: 'host-cap' | 'cpu'
}

export interface SweepData {
  /** One for each step ended. */
  rows: SweepRow[]
  /** The step under way. */
  workers: number
  bandwidth: Series
  /**
   * The recommended number: the fewest workers that reach 90% of the best bandwidth, among the steps that did not
   * overload the servers. Null where that is the last step, and where the sweep was cut short.
   */
  knee: number | null
}

export type Finding = FindingIn<typeof texts>

export const schema = z.object({
  workers: setting(z.array(workerCount).min(1).max(32).default([1, 2, 4, 8, 16, 32, 64, 128, 256]), {
    kind: 'counts',
    flag: '--workers <counts>',
    help: 'the steps',
  }),
  /** A step goes on for up to three times this, until the downloads begun in it have ended. */
  stepSeconds: setting(z.number().min(0.1).max(600).default(1), {
    kind: 'seconds',
    help: 'the least length of a step',
  }),
  ...listFields,
})
export type Settings = z.output<typeof schema>

export default {
  question: 5,
  about: 'find the number of workers past which bandwidth stops rising',
  schema,
  expects: ['refused'],
} satisfies ExperimentSettings
