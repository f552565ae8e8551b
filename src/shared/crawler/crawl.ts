import { defineJob } from '../operations.ts'
import type { Problem } from '../problem.ts'
import type { Remainder } from './finished.ts'
import type { BadLine, ListColumn } from './list.ts'
import { crawlSchema } from './settings.ts'

/** The URLs of the whole record, earlier runs included. A page counts until it has been analysed. */
export interface Totals {
  saved: number
  failed: number
  skipped: number
  pending: number
  /** Of the saved files. */
  bytes: number
}

/** Point i is the mean over the i-th step. The step doubles as a crawl goes on, so there are at most 600 points. */
export interface BandwidthSeries {
  stepSeconds: number
  bitsPerSecond: number[]
}

export interface HostRow {
  /** Name and port. */
  host: string
  connections: number
  /** The connections that the scheduler allows now. */
  limit: number
  /** Whether the host's refusals set that limit. */
  learned: boolean
  /** Over the time during which the host had a download under way. */
  bitsPerSecond: number
  bytes: number
  done: number
  queued: number
  refusals: number
  /** What is left of a Retry-After, a Crawl-delay or a back-off. */
  waitSeconds: number
}

/** The URLs that failed, or were skipped, for one cause. The problem is the example's. */
export interface CauseGroup {
  status: 'failed' | 'skipped'
  count: number
  problem: Problem
  exampleUrl: string
}

/** A worker that has `left` said so; one that is `lost` fell silent. */
export type WorkerState = 'working' | 'idle' | 'disk-full' | 'folder-gone' | 'left' | 'lost'

/** One worker's part in this run. */
export interface WorkerRow {
  name: string
  state: WorkerState
  connections: number
  files: number
  bytes: number
  /** Over the last second while running, and over the whole run in a result. */
  bitsPerSecond: number
  /** Every worker's has the same steps. */
  bandwidth: BandwidthSeries
}

export interface ClusterProgress {
  /** Without its password. */
  queue: string
  /** In the order in which they joined. */
  workers: WorkerRow[]
  /** Whether a worker saves in the coordinator's own folder, and so fills the gallery. */
  sharesFolder: boolean
  /** Why nothing moves: no worker, or no server. */
  waiting?: Problem
}

export interface CrawlProgress extends Totals, Remainder {
  /** What the results, gallery and export take. For a discarded crawl, a temporary folder with only the record. */
  folder?: string
  discarded: boolean
  /** The servers are the testbed's. */
  emulated: boolean
  /** How many of `saved` were there when this run began. */
  savedBefore?: number
  /** The column of a table that the links are taken from. */
  column?: ListColumn
  /** Of this run, as are the next four. */
  seconds: number
  receivedBytes: number
  requests: number
  refusals: number
  /** Over the last second while running, and over the whole run in a result. */
  bitsPerSecond: number
  bandwidth: BandwidthSeries
  /** More links may still come, from the list or from pages. */
  discovering: boolean
  /** From 0 to 1. */
  fraction: number
  secondsLeft?: number
  analysers: { active: number; limit: number; pagesDone: number; pagesWaiting: number }
  /** Files waiting for a worker. Analysers rest while it holds `capacity` or more; a list is not bound by that. */
  queue: { length: number; capacity: number }
  workers: { active: number; limit: number }
  /** The 100 busiest of `hostCount`. */
  hosts: HostRow[]
  hostCount: number
  /** Largest first. */
  causes: CauseGroup[]
  /** How many of `failed` come from an earlier list in this folder, and are not in this one. */
  failedUnlisted?: number
  /** The first 100 of `badLineCount`. */
  badLines: BadLine[]
  badLineCount: number
  /** Pages were left out because of `maxPages`. */
  pageLimitReached: boolean
  /** Why nothing moves: `crawl-paused` or `disk-full`. In a result, why the crawl ended early. */
  paused?: Problem
  /** While all that is left waits on failing hosts: the one that has failed the longest, and its latest answer. */
  retrying?: { host: string; problem: Problem }
  /** Only for a crawl through a queue. */
  cluster?: ClusterProgress
}

/** The last snapshot. `isFinished` says whether the crawl reached its end. */
export type CrawlResult = CrawlProgress

/** Answers the signals `pause` and `resume`. Running it again on the same folder resumes it. */
export const crawlJob = defineJob<CrawlProgress, CrawlResult>()('crawler.crawl', crawlSchema)
