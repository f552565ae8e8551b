import type { Answer, JobSignal } from '#shared/contract.ts'
import type { Completion } from './job.ts'

export interface ThreadData {
  name: string
  input: unknown
  threadPath: string
  hasSystemProxy: boolean
  wantsProgress: boolean
  cancelFlag: Int32Array
  pulse?: Int32Array
}

export interface ParentSide {
  progress(progress: unknown): void
  finish(answer: Answer<Completion<unknown>>): void
  systemProxy(url: string): Promise<string>
}

export interface ThreadSide {
  cancel(): void
  signal(signal: JobSignal): void
}
