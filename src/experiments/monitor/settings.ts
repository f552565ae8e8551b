import * as z from 'zod'
import type { FindingIn } from '#shared/lab/run.ts'
import { duration, type ExperimentSettings, setting, urlFields } from '#shared/lab/settings.ts'
import type texts from './texts.en.json'

/** Fewer downloads have no "nine in ten", and no variation to speak of. */
export const fewestForSpread = 10

export interface Range {
  min: number
  mean: number
  max: number
}

export interface Spread extends Range {
  deviation: number
  p5: number
  p50: number
  p95: number
  p99: number
}

/** One download at first; in a long run, `count` neighbouring ones. */
export interface MonitorPoint {
  seconds: number
  count: number
  responseSeconds: Range
  bitsPerSecond: Range
  /** On the testbed: the mean that the host's profile and drift give at that time. */
  trueResponseSeconds?: number
  trueBitsPerSecond?: number
}

/** From the start of a download that failed or is overdue, to the start of the next that succeeded or the run's end. */
export interface Gap {
  from: number
  to: number
  failures: number
}

export interface MonitorData {
  url: string
  bytes: number
  points: MonitorPoint[]
  /** Over every download. Absent until one has ended. */
  spread?: { responseSeconds: Spread; firstByteSeconds: Spread; bitsPerSecond: Spread }
  /** On the testbed: the mean of the host's latency over those downloads, with its drift. */
  trueFirstByteSeconds?: number
  /** In order. Past `maxPoints`, the shortest are left out. */
  gaps?: Gap[]
  /** The download under way, once it has taken far longer than usual. */
  unfinished?: { startSeconds: number; seconds: number; bytes: number }
}

export type Finding = FindingIn<typeof texts>

export const schema = z.object({
  seconds: setting(duration.default(60), { kind: 'seconds', help: 'how long' }),
  /** From start to start, at least. */
  intervalSeconds: setting(z.number().min(0.01).max(3600).default(0.5), {
    kind: 'seconds',
    help: 'from one download to the next',
  }),
  ...urlFields,
})
export type Settings = z.output<typeof schema>

export default {
  question: 2,
  about: 'follow the response time and throughput of one server',
  schema,
} satisfies ExperimentSettings
