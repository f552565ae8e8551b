import * as z from 'zod'
import { defineJob } from '#shared/operations.ts'
import type { Problem } from '#shared/problem.ts'
import { settingsOf } from '#shared/settings/setting.ts'
import { algorithmChoiceSchema, type BuiltInName, builtInNames } from '../algorithm-choice.ts'
import { checkFields } from './check.ts'
import { type Counterexample, type Limit, overallVerdict, setting, type Verdicts } from './verify.ts'

/** The ring sizes at which messages are counted. */
export const growthSizes = [4, 8, 16, 32]
export const runsPerSize = 8

export interface Growth {
  /** The built-in algorithm that the file names, or else the one whose counts are nearest. */
  reference: BuiltInName
  /** Means over the same seeded runs, with random ids and every process an initiator. Null where a run did not end. */
  points: { size: number; messages: number | null; referenceMessages: number }[]
  /** Messages over the reference's, at the largest size. */
  ratio: number | null
}

/** The counting runs at the first size where some had not ended within their steps. */
export interface Unended {
  size: number
  steps: number
  /** Out of `runsPerSize`. */
  runs: number
}

/**
 * What is found of one file. Both verdicts are `unknown` where there is a `problem`. The fields that are optional are
 * absent from gradings stored by version 0.1.
 */
export interface FileGrade extends Verdicts {
  /** Its path from what was given, through any archive: `class.zip/ada/ring.ts`. Unique in a result. */
  file: string
  /** The file's text, where it could be read. */
  source: string | null
  /** The name that the algorithm declares. */
  name: string | null
  sizes: (Verdicts & { size: number; limit?: Limit })[]
  /** For each violated property, the one on the smallest ring. Its scenario holds the file's text. */
  counterexamples: Counterexample[]
  growth: Growth | null
  /** Whether every run that counts messages stops. Null where that is not known. */
  ends?: boolean | null
  unended?: Unended | null
  /** Why the file was not graded. */
  problem: Problem | null
}

export interface GradeRow extends FileGrade {
  /** The student or the group that handed it in. */
  group?: string
  /** `file` from the student's name on: `Ada Lovelace/ring.ts`. Unique in a result. */
  label?: string
}

export interface GradeResult {
  /** In the order of their paths. A cancelled grading stored by version 0.1 has fewer than `total`. */
  rows: GradeRow[]
  total: number
  maxSize: number
  fifo: boolean
  seconds: number
}

export interface GradeProgress {
  done: number
  total: number
  /** The latest rows, without their text and counterexamples. */
  rows: GradeRow[]
}

export const standings = ['holds', 'violated', 'endless', 'unknown', 'error', 'ungraded'] as const
export type Standing = (typeof standings)[number]

/** A row in one word. Only `holds` is correct. */
export function standingOf(row: GradeRow): Standing {
  if (row.problem) return row.problem.code === 'grade-cancelled' ? 'ungraded' : 'error'
  const verdict = overallVerdict(row)
  return verdict !== 'violated' && row.ends === false ? 'endless' : verdict
}

export const countOf = (rows: readonly GradeRow[], standing: Standing): number =>
  rows.filter((row) => standingOf(row) === standing).length

export const hasCounts = ({ growth }: GradeRow): boolean => !!growth?.points.some(({ messages }) => messages !== null)

export const labelOf = ({ label, file }: GradeRow): string => label ?? file

const { maxSize, ...otherCheckFields } = checkFields
const gradeFields = {
  maxSize,
  reference: setting(z.enum(builtInNames).optional(), {
    kind: 'own',
    flag: '--reference <algorithm>',
    help: 'the built-in algorithm to compare with',
    absent: 'the one each file names',
  }),
  ...otherCheckFields,
}
export const gradeSettings = settingsOf(gradeFields)

/** `paths` are files, folders, and ZIP or tgz archives. `seconds` is for each file, `megabytes` for all at once. */
export const gradeJob = defineJob<GradeProgress, GradeResult>()(
  'verifier.grade',
  z.strictObject({ paths: z.array(z.string().min(1)).min(1).max(10_000), ...gradeFields }),
)

/** One file of a grading, in its own thread. */
export const gradeFileJob = defineJob<never, FileGrade>()(
  'verifier.grade-file',
  z.strictObject({ algorithm: algorithmChoiceSchema, ...gradeFields }),
)
