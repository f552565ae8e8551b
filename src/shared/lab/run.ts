import type { BadLine } from '../crawler/list.ts'
import type { Problem, ProblemValues } from '../problem.ts'
import type labTexts from '../texts/en/lab.json'
import type { TestbedTruth } from './testbed.ts'

/** The connections that a host gets unless the user has stated that they operate it. */
export const politePerHost = 6
/** A longer list is cut there, and the result says so. */
export const maxLinks = 100_000
/** No list of points is longer: as a run goes on, neighbouring points are merged. */
export const maxPoints = 300

/** One sentence of a summary or a note, as data: each front words it in its user's language. History keeps these. */
export interface Finding<Code extends string = keyof typeof labTexts.findings> {
  code: Code
  values?: ProblemValues
}

/** The findings that an experiment may give: those of its own texts, and the common ones. */
export type FindingIn<Texts extends { findings: object }> = Finding | Finding<keyof Texts['findings'] & string>

/** The downloads that ended early for one cause. `refused` is a server turning a client away under load. */
export interface FailureGroup {
  status: 'failed' | 'refused' | 'skipped'
  count: number
  problem: Problem
  exampleUrl: string
}

/** How the downloads of one step, or of one scheduler, ended. */
export interface Counts {
  downloads: number
  errors: number
  /** Those of `errors` that the load may have caused: refusals, server errors, and failures of a link that had worked. */
  loadErrors?: number
}

/** Whether servers failed under the load more often than by accident. */
export const isStrained = ({ downloads, errors, loadErrors = 0 }: Counts): boolean =>
  loadErrors > Math.max(1, 0.01 * (downloads + errors))

/**
 * What every experiment adds to its own data. Progress and result have one shape, so one view draws both.
 * Here and in each experiment's data, a field is also optional where a run kept in History may lack it.
 */
export interface Run {
  /** Of an experiment on one file, without any password. */
  url?: string
  /** Since the experiment began. */
  seconds: number
  /** From 0 to 1. */
  fraction: number
  /** Whole downloads. */
  downloads: number
  /** Largest first. */
  failures: FailureGroup[]
  /** They count in no size and no rate. */
  errorPageBytes?: number
  /** The first 100 of `badLineCount`. */
  badLines: BadLine[]
  badLineCount: number
  /** On the testbed only, which is an emulated network. */
  truth?: TestbedTruth
  /** What the data says. Empty until the end. */
  summary: Finding<string>[]
  /** What limited the result, other than the network. Empty until the end. */
  notes: Finding<string>[]
}

/** Point i is the mean over the i-th step. The step doubles as a run goes on, to keep the points few. */
export interface Series {
  stepSeconds: number
  values: number[]
}
