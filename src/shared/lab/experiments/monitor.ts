import * as z from 'zod'
import { defineJob } from '../../operations.ts'
import { duration, type Run, urlFields } from '../experiment.ts'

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

export interface MonitorData {
  url: string
  bytes: number
  points: MonitorPoint[]
  /** Over every download. Absent until one has ended. */
  spread?: { responseSeconds: Spread; firstByteSeconds: Spread; bitsPerSecond: Spread }
}

export const monitorSchema = z.object({
  ...urlFields,
  seconds: duration.default(60),
  /** From the start of one download to the start of the next, at least. */
  intervalSeconds: z.number().min(0.01).max(3600).default(0.5),
})

export const monitorJob = defineJob<MonitorData & Run, MonitorData & Run>()('lab.monitor', monitorSchema)
