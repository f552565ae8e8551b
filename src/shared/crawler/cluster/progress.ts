import type { Problem } from '#shared/problem.ts'
import type { BandwidthSeries } from '../crawl.ts'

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
