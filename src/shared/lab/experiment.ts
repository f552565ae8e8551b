import * as z from 'zod'
import { type BadLine, linkSourceSchema } from '../crawler/list.ts'
import { fetchSettingsSchema } from '../crawler/settings.ts'
import type { Problem } from '../problem.ts'
import type { Finding } from './findings.ts'
import type { TestbedTruth } from './testbed.ts'
import { testbedProfile } from './testbed-profile.ts'

/** The connections that a host gets unless the user has stated that they operate it. */
export const politePerHost = 6
/** A longer list is cut there, and the result says so. */
export const maxLinks = 100_000
/** No list of points is longer: as a run goes on, neighbouring points are merged. */
export const maxPoints = 300

export const duration = z.number().positive().max(86_400)
export const workerCount = z.int().min(1).max(4096)

const { connectSeconds, idleSeconds, userAgent } = fetchSettingsSchema.shape

const commonFields = {
  /** Used where the target is the testbed. */
  profile: testbedProfile.prefault({}),
  /** The names of the hosts that the user has typed, to state that they operate them. */
  operator: z.array(z.string().trim().max(300)).max(1000).default([]),
  connectSeconds,
  idleSeconds,
  userAgent,
  caFile: z.string().min(1).max(4096).optional(),
}

/** For an experiment on one file. */
export const urlFields = {
  ...commonFields,
  url: z.string().trim().max(8192).default('testbed'),
  /** Which of the testbed's hosts, from 1. Absent: one that suits the experiment. */
  testbedHost: z.int().min(1).max(256).optional(),
}

/** For an experiment on a list. */
export const listFields = { ...commonFields, list: linkSourceSchema.default({ kind: 'testbed' }) }

export type CommonSettings = z.output<z.ZodObject<typeof commonFields>>
export type UrlSettings = z.output<z.ZodObject<typeof urlFields>>
export type ListSettings = z.output<z.ZodObject<typeof listFields>>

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
  summary: Finding[]
  /** What limited the result, other than the network. Empty until the end. */
  notes: Finding[]
}

/** Point i is the mean over the i-th step. The step doubles as a run goes on, to keep the points few. */
export interface Series {
  stepSeconds: number
  values: number[]
}
