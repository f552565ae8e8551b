import type { ListBatch } from '#main/download/lists/read-list.ts'
import type { Problem } from '#shared/problem.ts'

/** Reads a list from its start. */
export type ListReader = () => AsyncIterable<ListBatch> | Iterable<ListBatch>

export interface NotedFile {
  kind: 'file'
  path: string
  column?: string
  size: number
  mtimeMs: number
}

/** What the record keeps, so that a run given only the folder can read on. It holds no credentials. */
export interface NotedSources {
  /** A pasted list is kept as its links, until the record has a row for each. */
  list?: NotedFile | { kind: 'links'; links: string[] }
  sites: string[]
  isRead: boolean
}

/** Where a run's links come from. */
export interface Sources {
  list?: ListReader
  /** Reads the list ahead of the crawl. Absent where it can be read only once, as from a pipe. */
  scan?: ListReader
  /** Start pages, as `toLink` gives them. */
  sites: string[]
  /** Absent where the run only takes up what its folder holds. `identity` tells these sources from others. */
  given?: { identity: string; noted: NotedSources }
  /** Why reading these to their end does not give every link. */
  obstacle(): Problem | undefined
}
