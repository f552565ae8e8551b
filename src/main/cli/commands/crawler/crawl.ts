import type { Installation } from '#main/cli/installation.ts'
import { printProblem, printResult } from '#main/cli/output.ts'
import { runJob } from '#main/cli/run-job.ts'
import crawlJob from '#main/crawler/crawl.job.ts'
import type { CrawlProgress } from '#shared/crawler/crawl.ts'
import { isFinished } from '#shared/crawler/finished.ts'
import { linkSourceOf } from '#shared/crawler/list.ts'
import { ProblemError } from '#shared/problem.ts'
import { profileFrom, type ProfileOptions } from '../lab/profile-options.ts'
import { describeProgress, noteLongWaits, noteRetrying, notesOn, summarise } from './words.ts'

/** Those that the schema names otherwise. The rest pass as they are. */
export interface CrawlOptions extends ProfileOptions {
  column?: string
  site?: string[]
  minSize?: number
  maxSize?: number
  maxRate?: number
  deadline?: number
  connectTimeout?: number
  readTimeout?: number
  queueWait?: number
  json?: boolean
}

/** Where nobody is watching to free some space, the command ends, and is run again later. */
const unattendedDiskWaitSeconds = 15
const unattendedQueueWaitSeconds = 30

/**
 * On a large machine V8 lets garbage pile up to several times what a crawl holds, and the process to over 400 MB.
 * The flags are for the whole process, so only the command sets them, and only when its modules are loaded.
 */
function keepHeapSmall(): void {
  const { setFlagsFromString } = process.getBuiltinModule('node:v8')
  setFlagsFromString('--semi-space-growth-factor=1')
  setFlagsFromString('--heap-growing-percent=40')
}

export async function crawlInput(list: string | undefined, options: CrawlOptions): Promise<object> {
  const usesTestbed = list === 'testbed' || options.site?.includes('testbed')
  return {
    ...options,
    list: list === undefined ? undefined : linkSourceOf(list, options.column),
    sites: options.site,
    minBytes: options.minSize,
    maxBytes: options.maxSize,
    maxBitsPerSecond: options.maxRate && options.maxRate * 1e6,
    deadlineSeconds: options.deadline,
    connectSeconds: options.connectTimeout,
    idleSeconds: options.readTimeout,
    profile: usesTestbed ? await profileFrom(options) : undefined,
    keepRecord: false,
    queueWaitSeconds: options.queueWait ?? (process.stderr.isTTY ? undefined : unattendedQueueWaitSeconds),
    diskWaitSeconds: process.stderr.isTTY ? undefined : unattendedDiskWaitSeconds,
  }
}

const flagsByField: Record<string, string | undefined> = {
  minBytes: '--min-size',
  maxBytes: '--max-size',
  deadlineSeconds: '--deadline',
  connectSeconds: '--connect-timeout',
  idleSeconds: '--read-timeout',
  userAgent: '--user-agent',
}

/** Has a problem name the option that was typed, where the schema calls it something else. */
function rethrowByFlag(error: unknown): never {
  if (!(error instanceof ProblemError)) throw error
  const { code, values } = error.problem
  const field = flagsByField[String(values?.field)]
  throw field ? new ProblemError(code, { ...values, field }) : error
}

export async function crawl(
  installation: Installation,
  list: string | undefined,
  options: CrawlOptions,
): Promise<void> {
  let lastStall: string | undefined
  let reports = 0
  const waitedFor = new Set<string>()
  const retried = new Set<string>()
  const result = await runJob(installation, crawlJob, await crawlInput(list, options), {
    interruptible: true,
    describe: describeProgress,
    onProgress(progress: CrawlProgress) {
      const { paused, cluster, hosts } = progress
      if (reports++ === 0) keepHeapSmall()
      noteLongWaits(hosts, waitedFor)
      void noteRetrying(progress, retried)
      const stall = paused ?? cluster?.waiting
      if (stall && stall.code !== lastStall) void printProblem(stall)
      lastStall = stall?.code
    },
  }).catch(rethrowByFlag)
  await notesOn(result)
  const { bandwidth, analysers, queue, workers, fraction, discovering, cluster, ...facts } = result
  const crew = cluster?.workers.map(({ name, state, files, bytes }) => ({ name, state, files, bytes }))
  const failed = result.failed - (result.failedUnlisted ?? 0)
  const finished = isFinished(result)
  const negative = !finished || failed + result.badLineCount > 0
  printResult({ finished, ...facts, pages: analysers.pagesDone, workers: crew }, { json: options.json, negative }, () =>
    summarise(result),
  )
}
