import * as z from 'zod'
import { defineJob } from '#shared/operations.ts'
import { algorithmChoiceSchema } from '../algorithm-choice.ts'
import type { Verdict } from '../run.ts'
import { type Counterexample, searchFields, type VerifyProgress, type VerifyResult } from './verify.ts'

export interface CheckResult {
  algorithm: VerifyResult['algorithm']
  /** Over all the sizes. */
  safety: Verdict
  liveness: Verdict
  /** From 2 up; the size is in `coverage`. */
  sizes: VerifyResult[]
  /** For each violated property, the one on the smallest ring. */
  counterexamples: Counterexample[]
  seconds: number
}

export interface CheckProgress {
  /** The sizes that are done. */
  sizes: VerifyResult[]
  size: number
  current: VerifyProgress
}

/** `seconds` is for all the sizes together. */
export const checkFields = { maxSize: z.int().min(2).max(8).default(5), ...searchFields(10) }

/** Every ring from 2 processes up to `maxSize`. A fault in the file fails the job; its line is `problem.values.line`. */
export const checkJob = defineJob<CheckProgress, CheckResult>()(
  'verifier.check',
  z.strictObject({ algorithm: algorithmChoiceSchema, ...checkFields }),
)
