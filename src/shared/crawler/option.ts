import type * as z from 'zod'
import { type Description, type Setting, settingsUnder } from '../settings/setting.ts'

/**
 * What a crawl's option is for, which decides what a change to it does to a crawl that is carried on.
 *
 * - `source`: where the links come from. Part of the crawl's identity.
 * - `scope`: which pages and links are followed. Part of its identity; after a change, pages are read again.
 * - `filter`: which files are kept. Part of its identity, and sent to workers; after a change, skipped links are retried.
 * - `fetch`: how files are requested. Sent to workers; Resume takes it from the form.
 * - `machine`: how this machine works. Resume takes it from the form.
 * - `run`: where and how one run goes.
 * - `answer`: what the user replied when a run asked. It is never used again.
 */
export type Role = 'source' | 'scope' | 'filter' | 'fetch' | 'machine' | 'run' | 'answer'

/** The form's sections, and whether each starts folded. */
export const sections = {
  source: { folded: false },
  download: { folded: false },
  exploration: { folded: true },
  filters: { folded: true },
  advanced: { folded: true },
} as const
export type Section = keyof typeof sections

interface OptionDescription<Given extends Role> extends Description {
  role: Given
  section?: Section
  /** It shares a line of the form with its neighbour. */
  half?: boolean
  /** How the form cuts a list's text into items, where commas and spaces are not all. */
  split?: (text: string) => string[]
  /** Left out of the identity despite its role, so that a change carries on in the same folder. */
  sameFolder?: boolean
  /** Left out of History and reports, which are handed to others. */
  unreported?: boolean
}

export type CrawlOption = Setting & OptionDescription<Role>

/** Only the type checker sees this mark. It tells a described field from a bare schema, and picks fields by role. */
declare const role: unique symbol
export interface HasRole<Given extends Role = Role> {
  readonly [role]: Given
}

/** Describes one option of a crawl. Its texts are under `crawl.settings.<its key>`. */
export const option = settingsUnder('crawl.settings') as <Schema extends z.ZodType, Given extends Role>(
  schema: Schema,
  description: OptionDescription<Given>,
) => Schema & HasRole<Given>
