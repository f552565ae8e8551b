import * as z from 'zod'
import type { Expected } from '#shared/lab/expected.ts'
import { duration, type Run, urlFields } from '#shared/lab/experiment.ts'
import { defineJob } from '#shared/operations.ts'

export const phaseNames = ['dns', 'connect', 'tls', 'firstByte', 'transfer'] as const
export type PhaseName = (typeof phaseNames)[number]

/** One download, on a new connection. */
export interface TraceRow {
  bufferBytes: number
  /** In order, and end to end. An address has no `dns`, plain HTTP no `tls`, and a redirect repeats phases. */
  phases: { name: PhaseName; startSeconds: number; seconds: number }[]
  /** Bytes received so far, against time since the request. */
  points: { seconds: number; bytes: number }[]
  bytes: number
  seconds: number
  bitsPerSecond: number
  /** The pieces in which the body was read. */
  reads: number
  cpuSeconds: number
  /** False while it runs, and if it failed. */
  complete: boolean
  /** On the testbed. */
  expected?: Expected
}

/** The time in one phase, over every redirect. The phase named `firstByte` is only the wait for the server. */
export const phaseSeconds = ({ phases }: TraceRow, name: PhaseName): number | null =>
  phases.reduce<number | null>((sum, phase) => (phase.name === name ? (sum ?? 0) + phase.seconds : sum), null)

/** From the start of a whole download to its first byte, as in the other experiments. */
export const firstByteSeconds = ({ phases, complete }: TraceRow): number | undefined =>
  complete ? phases.findLast(({ name }) => name === 'transfer')?.startSeconds : undefined

export interface TraceData {
  url: string
  /** One for each buffer size. */
  rows: TraceRow[]
}

export const traceSchema = z.object({
  ...urlFields,
  buffers: z.array(z.int().min(256).max(4_194_304)).min(1).max(12).default([1024, 4096, 16_384, 65_536]),
  maxSeconds: duration.default(120),
})

export const traceJob = defineJob<TraceData & Run, TraceData & Run>()('lab.trace', traceSchema)
