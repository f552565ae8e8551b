import type { PoolOptions } from '#main/download/pool/options.ts'
import type { WorkerPool } from '#main/download/pool/pool.ts'
import type { Task } from '#main/download/pool/task.ts'
import type { FetchSettings } from '#shared/crawler/settings.ts'
import type { FileSink } from '../storage/file-sink.ts'
import type { Link } from '../storage/record-format.ts'

/** What the record keeps of a download that succeeded. */
export type Stored = Pick<FileSink, 'file' | 'bytes' | 'isImage'> & { worker?: string }

export interface CrawlTask extends Task {
  link: Link
  /** Set by whoever opens the task's sink. */
  stored: Stored | undefined
  page: { readonly body: Buffer } | undefined
}

/** What a crawl needs of the pool that fetches for it, on this thread or through a cluster. */
export type CrawlPool = Pick<
  WorkerPool<CrawlTask>,
  'add' | 'expect' | 'pause' | 'resume' | 'close' | 'drain' | 'hosts' | 'active' | 'workers' | 'unfinished'
>

/** A crawl gives its pool all its settings, for whichever part knows them. It counts requests and bytes without asking whose they are. */
export type CrawlPoolOptions = Omit<PoolOptions<CrawlTask>, keyof FetchSettings | 'onStart' | 'onBytes'> &
  FetchSettings & {
    onStart(): void
    onBytes(task: unknown, count: number): void
    /** The folder of the worker of this name has gone, with the files in it. */
    onFolderGone(worker: string): void
  }

/** Analysers rest while this many files are unfinished. */
export const queueCapacity = 2000
