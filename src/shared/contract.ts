import type { Change, KeptDocuments } from './kept.ts'
import type { Problem } from './problem.ts'

/** How a run that has a result ended. It was interrupted if the app died under it. */
export type Ending = 'done' | 'cancelled' | 'interrupted'
export type JobStatus = 'running' | 'failed' | Ending

/** A job as a window sees it. A cancelled job may still have a partial result. */
export interface JobState<Input = unknown, Progress = unknown, Result = unknown> {
  id: string
  name: string
  /** A slot holds one job, its latest: a new job there cancels the one before. */
  slot: string
  input: Input
  status: JobStatus
  progress?: Progress
  result?: Result
  problem?: Problem
}

export type JobUpdate = Pick<JobState, 'id' | 'slot'> &
  Partial<Pick<JobState, 'status' | 'progress' | 'result' | 'problem'>>

/** What a running job can be told, besides to stop. */
export const jobSignals = ['pause', 'resume'] as const
export type JobSignal = (typeof jobSignals)[number]

export type Answer<Value> = { value: Value; problem?: undefined } | { problem: Problem }

/** What a window may ask, over IPC or a WebSocket. */
export interface Api {
  call(name: string, input: unknown): Promise<Answer<unknown>>
  startJob(name: string, input: unknown, slot: string): string
  cancelJob(id: string): void
  /** Makes the job the user's: every window shows it, it outlives this one, and it goes to History when it ends. */
  keepJob(id: string): void
  signalJob(id: string, signal: JobSignal): void
  /** A page asks as it starts, which ends the jobs that the page before it did not keep. */
  listJobs(): JobState[]
  listKept(name: string): Promise<Answer<KeptDocuments>>
  changeKept(name: string, change: Change): void
}

/** An order from the native menu or from the system. */
export type Command =
  { name: 'open' | 'save' | 'present' } | { name: 'open-path'; path: string } | { name: 'go'; route: string }

/** What a window is told. */
export interface ApiEvents {
  jobChanged(update: JobUpdate): void
  /** Another window has started a job of the user's. */
  jobShared(state: JobState): void
  /** In main's order. The window that sent a change hears no `change`, only that its turn has come. */
  keptChanged(event: { name: string; change?: Change }): void
  /** What the user wrote could not be stored. */
  keptFailed(problem: Problem): void
  /** The runs have changed or, with `problem`, one could not be kept. */
  historyChanged(problem?: Problem): void
  command(command: Command): void
}

/** A two-way pipe of encoded messages. The preload exposes one as `window.ringside`. */
export interface Channel {
  send(message: string): void
  subscribe(listener: (message: string) => void): void
}

export const ipcChannelName = 'ringside'
