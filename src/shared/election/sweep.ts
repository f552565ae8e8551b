import * as z from 'zod'
import { defineJob } from '../operations.ts'
import { type AlgorithmChoice, algorithmChoiceSchema } from './algorithm-choice.ts'
import { type IdOrder, idOrders, modelFields, type ScenarioInput, seedSchema, tagsSchema } from './scenario.ts'

export const maxSweepRows = 2000

const initiatorsSchema = z.union([z.enum(['all', 'random']), z.int().min(1)])
/** A number is a count, placed at random. */
export type SweepInitiators = z.output<typeof initiatorsSchema>

const listOf = <Item extends z.ZodType>(item: Item): z.ZodArray<Item> => z.array(item).min(1).max(maxSweepRows)

/** Every combination of the lists is run `runs` times. */
export const sweepSchema = z.strictObject({
  algorithms: listOf(algorithmChoiceSchema),
  sizes: listOf(z.int()),
  /** Only for algorithms that draw tags. The range is the ring's size unless set. */
  tags: listOf(tagsSchema).optional(),
  ids: listOf(z.enum(idOrders)).default(['random']),
  initiators: listOf(initiatorsSchema).default(['all']),
  runs: z.int().min(1).max(1e9).default(100),
  seed: seedSchema,
  ...modelFields,
})
export type Sweep = z.output<typeof sweepSchema>
export type SweepInput = z.input<typeof sweepSchema>

/** A margin is half the width of the mean's 95% confidence interval, and null for a single run. */
export interface SweepRow {
  algorithm: string
  size: number
  /** Null where the algorithm draws no tag. */
  tags: number | null
  /** Null where the algorithm is anonymous. */
  ids: IdOrder | null
  initiators: SweepInitiators
  runs: number
  meanMessages: number
  messagesMargin: number | null
  minMessages: number
  maxMessages: number
  /** The mean that theory gives, where it has one for this row. */
  theoryMessages: number | null
  meanTime: number
  timeMargin: number | null
  meanPhases: number
  phasesMargin: number | null
  /** Runs with several leaders, runs that ended with none, and runs stopped at their budget. */
  unsafe: number
  leaderless: number
  unfinished: number
  /** With this seed, `elect` replays the first of those. */
  failingSeed: number | null
  /** Set where `theoryMessages` is an approximation. */
  theoryMark: '≈' | null
}

/** What sets one row of an algorithm apart from its others. */
export type Setting = Pick<SweepRow, 'size' | 'tags' | 'ids' | 'initiators'>

/** The scenario of a row's runs, but for their seeds. */
export function scenarioOfRow(
  sweep: Sweep,
  algorithm: AlgorithmChoice,
  { size, tags, ids, initiators }: Setting,
): ScenarioInput {
  const { algorithms: _algorithms, sizes: _sizes, runs: _runs, ...model } = sweep
  return {
    ...model,
    algorithm,
    size,
    tags: tags ?? undefined,
    ids: ids ?? 'ascending',
    initiators: typeof initiators === 'number' ? { count: initiators } : initiators,
  }
}

export interface SweepProgress {
  /** From 0 to 1. */
  fraction: number
  /** Those that have a finished run. */
  rows: SweepRow[]
}

export interface SweepResult {
  rows: SweepRow[]
  seed: number
  /** With every default filled in. */
  sweep: Sweep
  /** False where it was cancelled. */
  complete: boolean
  seconds: number
  threads: number
}

export const sweepJob = defineJob<SweepProgress, SweepResult>()('election.sweep', sweepSchema)

export const failuresOf = ({ unsafe, leaderless, unfinished }: SweepRow): number => unsafe + leaderless + unfinished

/** Drops the last bits, where rounding errors gather, so that a mean of 29.5 reads 29.5. */
export const tidy = (value: number): number => Number(value.toPrecision(13))
