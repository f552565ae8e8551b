import * as z from 'zod'
import { defineJob } from '../operations.ts'
import { type Scenario, scenarioSchema } from './scenario.ts'
import type { Trace } from './trace.ts'

export interface Leader {
  position: number
  /** Null for an anonymous algorithm. */
  id: number | null
  /** When it was elected. Steps count from 1. */
  step: number
  time: number
}

export const properties = ['safety', 'liveness'] as const

export type Verdict = 'holds' | 'violated' | 'unknown'

/** `finished`: no message is left. `flood`: more are in flight than memory should hold. `loop`: see `loopFrom`. */
export type Ending = 'finished' | 'budget' | 'flood' | 'loop' | 'cancelled'

export interface RunSummary {
  /** In order of election; past a thousand, only `leaderCount` grows. */
  leaders: Leader[]
  leaderCount: number
  /** Sent by the algorithm: lost ones count, and a channel's copies do not. */
  messages: number
  lost: number
  duplicated: number
  steps: number
  /** Of the last step, in mean delays or in rounds. */
  time: number
  phases: number
  ending: Ending
  safety: Verdict
  liveness: Verdict
  /** The step that elected a second leader. */
  safetyStep?: number
  /** The step after which no leader can come: the last, or the first of the loop. */
  livenessStep?: number
  /** The steps of the loop's first turn. The trace holds a few turns. */
  loop?: { firstStep: number; lastStep: number }
}

export interface RunResult extends RunSummary {
  /** With every default filled in, so that it replays exactly. */
  scenario: Scenario
  /** As the algorithm declares itself. */
  algorithm: { name: string; anonymous: boolean; bidirectional: boolean }
  size: number
  seed: number
  tags: number
  initiatorCount: number
  budget: number
  /** The ids in ring order and the initiators' positions. Present with a trace, and up to `maxAnimatedSize`. */
  ring?: { ids: number[]; initiators: number[] }
  trace?: Trace
}

export interface RunProgress {
  steps: number
  messages: number
  time: number
}

export const electJob = defineJob<RunProgress, RunResult>()(
  'election.elect',
  z.strictObject({
    scenario: scenarioSchema,
    /** `auto` records a trace up to `maxAnimatedSize` processes. */
    trace: z.enum(['auto', 'always', 'never']).default('auto'),
  }),
)
