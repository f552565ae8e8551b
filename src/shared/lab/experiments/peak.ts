import * as z from 'zod'
import { defineJob } from '../../operations.ts'
import { type Run, urlFields } from '../experiment.ts'

/** All at once; evenly over `rampSeconds`; or over that time with a delay that keeps shrinking. */
export const strategies = ['burst', 'slow', 'incremental'] as const
export type Strategy = (typeof strategies)[number]

/** `rejected` is an answer of 429 or 503, `refused` a connection not accepted, `local` this machine's own limit. */
export const errorCauses = ['rejected', 'refused', 'reset', 'timeout', 'local', 'other'] as const
export type ErrorCause = (typeof errorCauses)[number]

/** Counts of real sockets. All but `active` and the rate are totals since the start. */
export interface PeakCounts {
  opened: number
  closed: number
  active: number
  maxOpen: number
  errors: number
  errorsByCause: Record<ErrorCause, number>
  /** Opened in the last `windowSeconds`, for each second. */
  connectionsPerSecond: number
}

export interface PeakData extends PeakCounts {
  url: string
  /** The requests that the server agreed to serve. */
  accepted: number
  /** Single requests made after refusals, to tell a rate cap and a ban. They are in no other count. */
  probes: number
  points: (PeakCounts & { seconds: number })[]
  /** The downloads that the server was serving when it began to refuse more. Null where it refused none. */
  limit: number | null
  /** The point of first refusal. */
  firstRefusal?: { seconds: number; connectionsPerSecond: number }
  /** Where refusals followed the rate of connections and not their number: what it accepted in a second. */
  rateLimit?: number
  /** From when everything was refused, even with no load. `untilSeconds` is absent if its end was not seen. */
  ban?: { fromSeconds: number; untilSeconds?: number }
}

export const peakSchema = z.object({
  ...urlFields,
  connections: z.int().min(1).max(20_000).default(2048),
  strategy: z.enum(strategies).default('burst'),
  rampSeconds: z.number().positive().max(3600).default(8),
  windowSeconds: z.number().min(0.1).max(60).default(1),
  /** How long downloads may go on after the last has started. */
  holdSeconds: z.number().positive().max(3600).default(20),
})

export const peakJob = defineJob<PeakData & Run, PeakData & Run>()('lab.peak', peakSchema)
