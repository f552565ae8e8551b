import * as z from 'zod'
import { defineJob } from '#shared/operations.ts'
import { algorithmChoiceSchema } from '../algorithm-choice.ts'
import {
  type Counterexample,
  megabytesField,
  searchFields,
  secondsSchema,
  setting,
  type Verdicts,
  type VerifyResult,
} from './verify.ts'

/** Its verdicts are the worst over all the sizes. */
export interface CheckResult extends Verdicts {
  algorithm: VerifyResult['algorithm']
  /** From 2 up; the size is in `coverage`. */
  sizes: VerifyResult[]
  /** For each violated property, the one on the smallest ring. */
  counterexamples: Counterexample[]
  seconds: number
}

/** The sizes that are done. */
export type CheckProgress = Pick<CheckResult, 'sizes'>

/** `seconds` is for all the sizes together. */
export const checkFields = {
  maxSize: setting(z.int().min(2).max(8).default(5), {
    kind: 'count',
    help: 'the largest ring verified',
    section: 'size',
  }),
  ...searchFields,
  seconds: setting(secondsSchema.default(10), {
    kind: 'seconds',
    help: 'time budget for each file',
    section: 'budgets',
  }),
  megabytes: megabytesField,
}
export const checkDefaults = z.object(checkFields).parse({})

export const sizesUpTo = (maxSize: number): number[] => Array.from({ length: maxSize - 1 }, (_, at) => at + 2)

/** Every ring from 2 processes up to `maxSize`. A fault in the file fails the job; its line is `problem.values.line`. */
export const checkJob = defineJob<CheckProgress, CheckResult>()(
  'verifier.check',
  z.strictObject({ algorithm: algorithmChoiceSchema, ...checkFields }),
)
