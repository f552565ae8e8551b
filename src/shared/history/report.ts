import * as z from 'zod'
import { languages } from '../language.ts'
import { defineJob } from '../operations.ts'
import { maxReportRuns } from './draft.ts'

/** What the election handout allows. */
export const allowedPages = 5

const line = z.string().max(2000)
const prose = z.string().max(100_000)
const fact = z.object({ label: z.string(), value: z.string(), note: z.string().optional() })
const picture = z.union([
  z.object({ title: z.string(), png: z.string().startsWith('data:image/png;base64,') }),
  z.object({ title: z.string(), svg: z.string() }),
])
const table = z.object({
  title: z.string(),
  columns: z.array(z.object({ title: z.string(), numeric: z.boolean() })),
  rows: z.array(z.array(z.string())),
  footnote: z.string(),
})
const section = z.object({
  title: z.string(),
  headline: z.string().default(''),
  tone: z.enum(['good', 'bad', 'warning']).optional(),
  text: prose.default(''),
  settings: z.array(fact).default([]),
  figures: z.array(fact).default([]),
  notes: z.array(z.string()).default([]),
  pictures: z.array(picture).default([]),
  tables: z.array(table).default([]),
})

/** A report with every word and picture settled. */
export const reportSchema = z.object({
  language: z.enum(languages),
  title: line,
  authors: line,
  course: line,
  /** A day, `2027-01-25`: the same report on the same day is the same file. */
  date: z.iso.date(),
  sections: z.array(section).max(maxReportRuns + 3),
})
export type Report = z.output<typeof reportSchema>
export type ReportSection = z.output<typeof section>
export type ReportSectionInput = z.input<typeof section>

export interface Typeset {
  base64: string
  pages: number
  /** Characters that the font cannot draw. */
  missing: string
}

export const typesetReport = defineJob<never, Typeset>()('history.typeset', reportSchema)
