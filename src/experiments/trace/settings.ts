import * as z from 'zod'
import type { FindingIn } from '#shared/lab/run.ts'
import { duration, type ExperimentSettings, setting, urlFields } from '#shared/lab/settings.ts'
import type { Expected } from '#shared/lab/testbed.ts'
import type texts from './texts.en.json'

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

export type Finding = FindingIn<typeof texts>

export const schema = z.object({
  buffers: setting(z.array(z.int().min(256).max(4_194_304)).min(1).max(12).default([1024, 4096, 16_384, 65_536]), {
    kind: 'counts',
    flag: '--buffers <sizes>',
    help: 'read buffers in bytes',
  }),
  maxSeconds: setting(duration.default(120), { kind: 'seconds', help: 'the time limit', section: 'advanced' }),
  ...urlFields,
})
export type Settings = z.output<typeof schema>

export default {
  question: 1,
  about: 'time the phases of one download, for several sizes of read buffer',
  schema,
} satisfies ExperimentSettings
