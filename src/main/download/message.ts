import type { Problem } from '#shared/problem.ts'

export interface Request {
  origin: string
  /** With the query. */
  path: string
  referer?: string
  authorization?: string
  /** More headers, as names and values in turn. */
  headers?: readonly string[]
  /** Refuses a loopback or private address. */
  publicOnly: boolean
  /** Asks for compression, which pays for text only. */
  compressed: boolean
  /** A whole host waits for it, so it may take longer to come. */
  isRobots: boolean
}

export interface Head {
  status: number
  headers: Record<string, string | string[] | undefined>
  /** The server has a public address. */
  isPublic: boolean
}

/** Takes a body, decompressed. Throwing a `ProblemError` ends the download with that cause. */
export interface Sink {
  /** The chunk's memory is reused as soon as this returns. Returning false ends the body there, as a success. */
  write(chunk: Buffer): boolean | void
  end(): void | Promise<void>
  /** Set by an `end` that leaves work to another thread. The pool frees the worker, and holds back the result. */
  written?: Promise<Problem | undefined>
  /** The body will not be whole. Also follows a `write` or `end` that failed. */
  abort(): void
}

export const discardSink: Sink = { write() {}, end() {}, abort() {} }

/** Instants of `performance.now()`. A step that was not needed, or not reached, ends when the one before it does. */
export interface Timings {
  start: number
  resolved: number
  connected: number
  secured: number
  firstByte: number
  end: number
}

/** How one request ended. */
export interface Reply {
  head?: Head
  problem?: Problem
  /** Of the body, as it travelled. */
  bytes: number
  timings: Timings
}

export interface Receiver {
  /** Gives the sink for the body, or nothing where it is of no interest. May throw as a sink does. */
  onHead(head: Head): Sink | undefined
  onBytes(count: number): void
  /** The DNS is slow to answer. Once it has, the request waits for the function returned to resolve. */
  onSlowLookup(): () => Promise<void>
  /** Called once, and never before `start` has returned. */
  onReply(reply: Reply): void
}

/** The first value of a header. */
export function headerOf({ headers }: Head, name: string): string | undefined {
  const value = headers[name]
  return Array.isArray(value) ? value[0] : value
}
