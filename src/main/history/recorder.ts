import { EventEmitter } from 'node:events'
import type { Ending, JobState } from '#shared/contract.ts'
import { crawlJob, type CrawlProgress, type CrawlResult } from '#shared/crawler/crawl.ts'
import { type Problem, toProblem } from '#shared/problem.ts'
import { CrawlJournal } from './crawl-journal.ts'
import type { EndedRun, History } from './history.ts'

/** A crawl's last snapshot as its result, whose rate is that of the whole run. */
export const resultOfSnapshot = (progress: CrawlProgress): CrawlResult => ({
  ...progress,
  bitsPerSecond: progress.seconds > 0 ? (progress.receivedBytes * 8) / progress.seconds : 0,
})

export function endedCrawl(input: unknown, result: CrawlResult, ending: Ending, endedAt: number): EndedRun {
  const resumeFolder = ending === 'interrupted' && !result.discarded ? result.folder : undefined
  return { job: crawlJob.name, input, result, ending, endedAt, resumeFolder }
}

function runOf({ name, input, result, progress, status }: JobState): EndedRun | undefined {
  if (status === 'running' || status === 'failed') return undefined
  if (name !== crawlJob.name)
    return result === undefined ? undefined : { job: name, input, result, ending: status, endedAt: Date.now() }
  // A crawl that was too slow to stop has no result, and yet its files are there.
  const last = (result ?? (progress && resultOfSnapshot(progress as CrawlProgress))) as CrawlResult | undefined
  return last && endedCrawl(input, last, status, Date.now())
}

/** Puts the user's jobs in History when they end, and keeps a journal of each crawl until then. */
export class Recorder extends EventEmitter<{ failed: [Problem] }> {
  private readonly dataFolder: string
  private readonly history: History
  /** By job. One that could not be opened is not tried again. */
  private readonly journals = new Map<string, CrawlJournal | undefined>()
  private closing: Promise<unknown> = Promise.resolve()

  constructor(dataFolder: string, history: History) {
    super()
    this.dataFolder = dataFolder
    this.history = history
  }

  progressed({ id, name, input, progress }: JobState): void {
    if (name !== crawlJob.name) return
    if (!this.journals.has(id)) {
      this.journals.set(id, undefined)
      this.attempt(() => {
        const journal = CrawlJournal.claim(this.dataFolder, id)
        this.journals.set(id, journal)
        journal?.begin(input)
      })
    }
    this.journals.get(id)?.note(progress as CrawlProgress)
  }

  ended(job: JobState): void {
    const run = runOf(job)
    if (run) this.attempt(() => this.history.keep(run))
    const closed = this.journals.get(job.id)?.close()
    this.journals.delete(job.id)
    this.closing = Promise.allSettled([this.closing, closed])
  }

  async close(): Promise<void> {
    await this.closing
  }

  private attempt(work: () => void): void {
    try {
      work()
    } catch (error) {
      this.emit('failed', toProblem(error))
    }
  }
}
