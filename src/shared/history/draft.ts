import * as z from 'zod'
import { pathSchema } from '../files.ts'
import { defineKept } from '../kept.ts'
import { languages } from '../language.ts'
import { defineCall } from '../operations.ts'

export const maxReportRuns = 100
/** Of any length: a text that is too long to print is kept all the same, for its author to shorten. */
const text = z.string().default('')

const choiceSchema = z.object({
  note: text,
  /** The parts that are left out, such as `chart 0`. */
  omitted: z.array(z.string()).default([]),
  /** The ids of the chart variants that are put in. */
  variants: z.array(z.string()).default([]),
})
/** What a report's author wrote and chose about one run. */
export type RunChoice = z.output<typeof choiceSchema>

const ownFields = z.object({
  title: text,
  authors: text,
  course: text,
  introduction: text,
  conclusion: text,
  /** The window's, until one is chosen. */
  language: z.enum(languages).optional(),
  compare: z.boolean().default(true),
  tableRows: z.int().min(1).max(1000).default(10),
  /** In the order of their sections. */
  runIds: z.array(z.int()).max(maxReportRuns).default([]),
  /** Algorithm files for the ZIP, besides those that the runs carry. */
  sourcePaths: z.array(pathSchema).max(100).default([]),
  /** Milliseconds since 1970, as are the next two. */
  createdAt: z.number().default(0),
  shownAt: z.number().default(0),
  /** When it went to the bin, if it is there. */
  deletedAt: z.number().optional(),
})

/**
 * A report as its author wrote it. Each run's choice is a field of its own, so that two windows can comment on two runs
 * at once, and it stays when the run is taken out.
 */
export type Draft = z.output<typeof ownFields> & { [key: `run-${number}`]: RunChoice | undefined }
export const draftSchema = ownFields.catchall(choiceSchema) as z.ZodType as z.ZodType<Draft>

export const choiceIn = (draft: Draft, runId: number): RunChoice => draft[`run-${runId}`] ?? choiceSchema.parse({})

export const keptReports = defineKept<Draft>('history.reports', draftSchema)

/** A file for the hand-in, byte for byte, in base64. */
export const readHandedFile = defineCall<string>()('history.read-file', z.object({ path: pathSchema }))
