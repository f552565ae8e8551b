import * as z from 'zod'
import { defineCall, defineJob } from '../operations.ts'
import type { Problem } from '../problem.ts'
import type { CauseGroup, Totals } from './crawl.ts'
import type { Remainder } from './finished.ts'

export const urlStatuses = ['pending', 'saved', 'failed', 'skipped'] as const
export type UrlStatus = (typeof urlStatuses)[number]

export interface ResultRow {
  url: string
  status: UrlStatus
  /** Why it failed or was skipped. */
  problem?: Problem
  /** Relative to the folder, with forward slashes. */
  file: string | null
  bytes: number
  /** Where redirects led. */
  finalUrl: string | null
  /** The page on which the link was found. */
  referer: string | null
  /** The cluster worker that holds the file. */
  worker: string | null
}

export interface GalleryItem {
  url: string
  file: string
  /** What an `<img>` may load. */
  src: string
  bytes: number
}

/** A cluster's worker, and the files that it saved over all runs. */
export interface Holder {
  name: string
  files: number
  bytes: number
  sharesFolder: boolean
}

export interface CrawlSummary extends Totals, Remainder {
  finished: boolean
  causes: CauseGroup[]
  discarded: boolean
  holders: Holder[]
}

const folder = z.string().min(1).max(4096)
const status = z.enum(urlStatuses).optional()
const range = { offset: z.int().min(0).default(0), limit: z.int().min(0).max(1000).default(100) }

/** Rows in the order in which their links were met. `total` counts those that pass the filter. Works during a crawl. */
export const resultsCall = defineCall<{ rows: ResultRow[]; total: number; totals: Totals }>()(
  'crawler.results',
  z.object({ folder, status, ...range }),
)

/** It looks at every saved file, so it is not to be called often. */
export const summaryCall = defineCall<CrawlSummary>()('crawler.summary', z.object({ folder }))

/** Saved images in order of arrival, so a picture keeps its place while a crawl adds more. */
export const galleryCall = defineCall<{ items: GalleryItem[]; total: number }>()(
  'crawler.gallery',
  z.object({ folder, ...range }),
)

/** Writes the results to `path` as CSV. */
export const exportJob = defineJob<{ rows: number; total: number }, { rows: number; path: string }>()(
  'crawler.export',
  z.object({ folder, status, path: folder, language: z.enum(['en', 'fr']).default('en') }),
)
