import type * as z from 'zod'
import type { Job, RunningJob } from '#main/jobs/job.ts'
import { runHere } from '#main/jobs/run-here.ts'
import { runInThread } from '#main/jobs/run-in-thread.ts'
import type { JobSpec } from '#shared/operations.ts'
import { ProblemError } from '#shared/problem.ts'
import type { Installation } from './installation.ts'
import { clearLine, plain } from './output.ts'

export interface ProgressLine {
  /** From 0 to 1, where the total is known. */
  fraction?: number
  text: string
}

interface Options<Progress> {
  /** The live line on a terminal. */
  describe?: (progress: Progress) => ProgressLine
  /** Sees progress even where there is no terminal. */
  onProgress?: (progress: Progress) => void
  /** Ctrl-C then cancels the job, which returns what it has. Only for jobs that yield to the event loop. */
  interruptible?: boolean
}

const barWidth = 24

function draw({ fraction, text }: ProgressLine): void {
  const filled = Math.round(Math.min(1, fraction ?? 0) * barWidth)
  const bar = fraction === undefined ? '' : `${'█'.repeat(filled)}${'░'.repeat(barWidth - filled)} `
  process.stderr.write(clearLine + (bar + plain(text)).slice(0, (process.stderr.columns || 80) - 1))
}

/**
 * Runs a command's job, with a live bar on a terminal. A job runs on the main thread, which saves starting another.
 * Given only its spec, it runs in a thread of its own, as it does for the window.
 */
export async function runJob<Progress, Result>(
  { threadPath }: Installation,
  job: Job<Progress, Result> | JobSpec<z.ZodType, Progress, Result>,
  input: unknown,
  { describe, onProgress, interruptible }: Options<Progress> = {},
): Promise<Result> {
  const live = process.stderr.isTTY ? describe : undefined
  const show = (progress: Progress): void => {
    onProgress?.(progress)
    if (live) draw(live(progress))
  }
  const listener = live || onProgress ? show : undefined
  const running =
    typeof job === 'function'
      ? runHere(job, input, { threadPath, onProgress: listener })
      : (runInThread(
          job.name,
          input,
          { threadPath, patient: true },
          listener as (progress: unknown) => void,
        ) as RunningJob<Result>)
  if (interruptible) process.once('SIGINT', running.cancel).once('SIGTERM', running.cancel)
  try {
    const { result } = await running.completion
    if (result === undefined) throw new ProblemError('job-cancelled')
    return result
  } finally {
    process.off('SIGINT', running.cancel).off('SIGTERM', running.cancel)
    if (live) process.stderr.write(clearLine)
  }
}
