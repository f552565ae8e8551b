import * as z from 'zod'
import { defineJob } from '#shared/operations.ts'
import { settingsOf, settingsUnder } from '#shared/settings/setting.ts'
import { findProblem, reject } from '#shared/validate.ts'
import { algorithmChoiceSchema } from '../algorithm-choice.ts'
import type { Verdict } from '../run.ts'
import {
  idOrders,
  initiatorWords,
  modelFields,
  type ScenarioInput,
  scenarioSchema,
  seedSchema,
  tagsSchema,
} from '../scenario.ts'

const maxVerifiedSize = 2000

export const properties = ['safety', 'liveness'] as const
export type Property = (typeof properties)[number]
export type Verdicts = Record<Property, Verdict>

export const worstOf = (verdicts: Verdict[]): Verdict =>
  (['violated', 'unknown'] as const).find((worse) => verdicts.includes(worse)) ?? 'holds'
export const overallVerdict = ({ safety, liveness }: Verdicts): Verdict => worstOf([safety, liveness])

/** A run that breaks a property. `scenario` opens in the player and saves with `writeScenario`. */
export interface Counterexample {
  property: Property
  /** `dead-end`: nothing is left to do and there is no leader. `loop`: a fair run goes on for ever without one. */
  kind: 'two-leaders' | 'dead-end' | 'loop'
  /** In ring order. Null for an anonymous algorithm. */
  ids: number[] | null
  /** Positions. */
  initiators: number[]
  /** With one turn of the loop, which is the last `loopSteps` of them. */
  steps: number
  loopSteps?: number
  scenario: ScenarioInput
}

/** Rings that were to be searched. Those that differ only by a rotation count once. */
export interface RingFamily {
  /** Null for an anonymous algorithm. */
  ids: number[] | null
  everyOrder: boolean
  /** Every non-empty set, or the positions of one. */
  initiators: 'every' | number[]
}

/** What a verdict is about. `scopeOf` words it. */
export interface Coverage {
  size: number
  fifo: boolean
  /** The value of `node.tags`, where the algorithm made a draw. */
  tags: number | null
  families: RingFamily[]
  /** Null where there are too many to count. */
  rings: number | null
  ringsSearched: number
}

/** Why a search was left unfinished. `describeLimit` words it. */
export interface Limit {
  kind: 'time' | 'memory' | 'channel' | 'draws' | 'cancelled'
  /** In seconds, megabytes, messages or ways for a step to turn out. */
  value: number
  /** A number that seems to grow without bound, such as `state.phase`. */
  growing?: string
  /** Whether messages seem to multiply. */
  pilesUp?: boolean
}

export interface VerifyResult extends Verdicts {
  /** As the algorithm declares itself. */
  algorithm: { name: string; anonymous: boolean; bidirectional: boolean }
  /** Global states stored, and steps taken between them, over all rings. */
  states: number
  steps: number
  seconds: number
  coverage: Coverage
  /** Present when a verdict is `unknown`. */
  limit?: Limit
  /** One for each violated property, safety first. */
  counterexamples: Counterexample[]
  /** The first of those. */
  counterexample: Counterexample | null
}

export interface VerifyProgress {
  ringsSearched: number
  rings: number | null
  states: number
  megabytes: number
  seconds: number
}

export const setting = settingsUnder('verifier.settings')

/** The fields that every search takes. Each job has a time budget of its own, with `secondsSchema`. */
export const searchFields = {
  fifo: modelFields.fifo,
  tags: setting(tagsSchema.optional(), {
    kind: 'count',
    flag: '--tags <range>',
    help: 'the range of node.tags',
    absent: 'the size',
    section: 'draws',
  }),
}
export const secondsSchema = z.number().positive().max(604_800)
export const megabytesField = setting(z.int().min(1).max(4000).default(1000), {
  kind: 'memory',
  help: 'memory budget of all the searches under way',
  section: 'budgets',
})

const verifyFields = {
  algorithm: setting(algorithmChoiceSchema, { kind: 'own', texts: 'election.settings.algorithm' }),
  /** Typed ids set the size. */
  size: setting(z.int().max(maxVerifiedSize).default(4), {
    kind: 'count',
    flag: '--size <processes>',
    help: 'the size of the ring',
    section: 'size',
  }),
  ids: setting(z.union([z.enum(idOrders), z.array(z.int()).max(maxVerifiedSize)]).optional(), {
    kind: 'own',
    texts: 'election.settings.ids',
    flag: '--ids <ids>',
    help: `${idOrders.join(', ')}, or a list: 3,1,2`,
    absent: 'every order',
  }),
  initiators: setting(z.union([z.enum(initiatorWords), z.array(z.int().min(1))]).optional(), {
    kind: 'own',
    texts: 'election.settings.initiators',
    flag: '--initiators <positions>',
    help: `${initiatorWords.join(', ')}, or a list of positions: 1,3`,
    absent: 'every set',
  }),
  ...searchFields,
  seconds: setting(secondsSchema.default(60), { kind: 'seconds', help: 'time budget', section: 'budgets' }),
  megabytes: megabytesField,
  reduction: setting(z.boolean().default(true), {
    kind: 'switch',
    help: 'store every interleaving',
    section: 'search',
  }),
  seed: setting(seedSchema, {
    kind: 'count',
    flag: '--seed <seed>',
    help: 'for random ids or initiators',
    absent: 'a new one',
    section: 'search',
  }),
}
export const verifySettings = settingsOf(verifyFields)

export const verifySchema = z.strictObject(verifyFields).transform((given, context) => {
  const { algorithm, size, ids, initiators } = given
  const problem = findProblem(scenarioSchema, { algorithm, size, ids, initiators })
  if (problem) reject(context, problem.code, problem.values)
  return Array.isArray(ids) ? { ...given, size: ids.length } : given
})

/** One ring, or all rings of a size. A cancelled search still has a result. */
export const verifyJob = defineJob<VerifyProgress, VerifyResult>()('verifier.verify', verifySchema)
