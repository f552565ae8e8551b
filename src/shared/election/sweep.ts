import * as z from 'zod'
import { defineJob } from '../operations.ts'
import { settingsOf, settingsUnder } from '../settings/setting.ts'
import { type AlgorithmChoice, algorithmChoiceSchema, nameOfChoice } from './algorithm-choice.ts'
import {
  type IdOrder,
  idOrders,
  initiatorWords,
  modelFields,
  modelParts,
  type ScenarioInput,
  seedSchema,
  tagsSchema,
} from './scenario.ts'

export const maxSweepRows = 2000

const initiatorsSchema = z.union([z.enum(initiatorWords), z.int().min(1)])
/** A number is a count, placed at random. */
export type SweepInitiators = z.output<typeof initiatorsSchema>

const listOf = <Item extends z.ZodType>(item: Item): z.ZodArray<Item> => z.array(item).min(1).max(maxSweepRows)

const setting = settingsUnder('complexity.settings')

/** Every combination of the lists is run `runs` times. */
export const sweepSchema = z.strictObject({
  algorithms: setting(listOf(algorithmChoiceSchema), { kind: 'own' }),
  sizes: setting(listOf(z.int()), { kind: 'counts', help: 'ring sizes: 10,100,1000', mandatory: true }),
  tags: setting(listOf(tagsSchema).optional(), {
    kind: 'counts',
    help: 'tag ranges, for the algorithms that draw tags: 2,4',
    absent: 'the size',
  }),
  ids: setting(listOf(z.enum(idOrders)).default(['random']), {
    kind: 'some-of',
    flag: '--ids <list>',
    help: 'id orders',
  }),
  initiators: setting(listOf(initiatorsSchema).default(['all']), {
    kind: 'counts',
    help: `${initiatorWords.join(', ')}, or how many: 1,2,all`,
  }),
  runs: setting(z.int().min(1).max(1e9).default(100), { kind: 'count', help: 'runs of each combination' }),
  seed: seedSchema,
  ...modelFields,
})
export type Sweep = z.output<typeof sweepSchema>
export type SweepInput = z.input<typeof sweepSchema>

export const sweepSettings = [...settingsOf(sweepSchema.shape), ...modelParts]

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
export type Combination = Pick<SweepRow, 'size' | 'tags' | 'ids' | 'initiators'>

export const choiceOf = ({ algorithms }: Sweep, row: SweepRow): AlgorithmChoice =>
  algorithms.find((choice) => nameOfChoice(choice) === row.algorithm) ?? algorithms[0]

/** The scenario of a row's runs, but for their seeds. */
export function scenarioOfRow(
  sweep: Sweep,
  algorithm: AlgorithmChoice,
  { size, tags, ids, initiators }: Combination,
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

export interface Measurements {
  /** With every default filled in. */
  sweep: Sweep
  rows: SweepRow[]
}

export interface SweepResult extends Measurements {
  seed: number
  /** False where it was cancelled. */
  complete: boolean
  seconds: number
  threads: number
}

export const sweepJob = defineJob<SweepProgress, SweepResult>()('election.sweep', sweepSchema)

export const failureKinds = ['unsafe', 'leaderless', 'unfinished'] as const

export const failuresOf = ({ unsafe, leaderless, unfinished }: SweepRow): number => unsafe + leaderless + unfinished

/** Drops the last bits, where rounding errors gather, so that a mean of 29.5 reads 29.5. */
export const tidy = (value: number): number => Number(value.toPrecision(13))
