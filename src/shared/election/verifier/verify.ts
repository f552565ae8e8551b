import * as z from 'zod'
import { defineJob } from '#shared/operations.ts'
import { findProblem, reject } from '#shared/validate.ts'
import { algorithmChoiceSchema } from '../algorithm-choice.ts'
import type { Verdict } from '../run.ts'
import { idOrders, type ScenarioInput, scenarioSchema, seedSchema, tagsSchema } from '../scenario.ts'

export const maxVerifiedSize = 2000

/** A run that breaks a property. `scenario` opens in the player and saves with `writeScenario`. */
export interface Counterexample {
  property: 'safety' | 'liveness'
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

/** What a verdict is about. `describeCoverage` words it. */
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
  /** In seconds, megabytes, messages or outcomes. */
  value: number
  /** A number that seems to grow without bound, such as `state.phase`. */
  growing?: string
  /** Whether messages seem to multiply. */
  pilesUp?: boolean
}

export interface VerifyResult {
  /** As the algorithm declares itself. */
  algorithm: { name: string; anonymous: boolean; bidirectional: boolean }
  safety: Verdict
  liveness: Verdict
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

/** The fields that every search takes. */
export function searchFields(defaultSeconds: number): {
  fifo: z.ZodDefault<z.ZodBoolean>
  tags: z.ZodOptional<typeof tagsSchema>
  seconds: z.ZodDefault<z.ZodNumber>
  megabytes: z.ZodDefault<z.ZodInt>
} {
  return {
    fifo: z.boolean().default(true),
    /** `node.tags`: the size unless set. */
    tags: tagsSchema.optional(),
    seconds: z.number().positive().max(604_800).default(defaultSeconds),
    megabytes: z.int().min(1).max(4000).default(1000),
  }
}

export const verifySchema = z
  .strictObject({
    algorithm: algorithmChoiceSchema,
    /** Typed ids set the size. */
    size: z.int().max(maxVerifiedSize).default(4),
    /** Every order unless set. */
    ids: z.union([z.enum(idOrders), z.array(z.int()).max(maxVerifiedSize)]).optional(),
    /** Every non-empty set unless set. */
    initiators: z.union([z.enum(['all', 'random']), z.array(z.int().min(1))]).optional(),
    /** For random ids or initiators. */
    seed: seedSchema,
    reduction: z.boolean().default(true),
    ...searchFields(60),
  })
  .transform((given, context) => {
    const { algorithm, size, ids, initiators } = given
    const problem = findProblem(scenarioSchema, { algorithm, size, ids, initiators })
    if (problem) reject(context, problem.code, problem.values)
    return Array.isArray(ids) ? { ...given, size: ids.length } : given
  })

/** One ring, or all rings of a size. A cancelled search still has a result. */
export const verifyJob = defineJob<VerifyProgress, VerifyResult>()('verifier.verify', verifySchema)
