import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import { crawlJob } from '../../../shared/crawler/crawl.ts'
import { ownFolderCall, ownFolderKind } from '../../../shared/crawler/own-folder.ts'
import { summaryCall } from '../../../shared/crawler/results.ts'
import { crawlSchema } from '../../../shared/crawler/settings.ts'
import type { ResultOf } from '../../../shared/operations.ts'
import { type Problem, toProblem } from '../../../shared/problem.ts'
import { findProblem } from '../../../shared/validate.ts'
import { call } from '../../platform/connection.ts'
import { useJob } from '../../platform/jobs.ts'
import { useTestbed } from '../testbed/testbed-store.ts'
import { type CrawlInput, formOf, hasSource, identityOf, inputOf, isEmulated } from './crawl-form.ts'

/** What a folder's record says, whether a crawl is writing it or it was opened later. */
export type CrawlRecord = ResultOf<typeof summaryCall> & { folder?: string }

/** A new folder, unless the last crawl of the same links was left unfinished. */
async function ownFolderFor(input: CrawlInput): Promise<string> {
  const { fresh, previous } = await call(ownFolderCall, { identity: isEmulated(input) ? undefined : identityOf(input) })
  const left = previous && (await call(summaryCall, { folder: previous }).catch(() => undefined))?.pending
  return left ? previous : fresh
}

export const useCrawl = defineStore('crawl', () => {
  const form = ref(formOf({}))
  const tab = shallowRef<'gallery' | 'results' | 'hosts' | 'problems'>('gallery')
  /** A folder that was opened, shown in place of the latest job. */
  const opened = shallowRef<CrawlRecord>()
  const refusal = shallowRef<Problem>()

  const job = useJob(crawlJob, {
    adopt(input) {
      const isChosen = input.out && hasSource(input) && !ownFolderKind(input.out)
      form.value = formOf({ ...input, out: isChosen ? input.out : undefined })
      opened.value = refusal.value = undefined
    },
  })
  const run = computed(() => (opened.value ? undefined : (job.result ?? job.progress)))
  const record = computed<CrawlRecord | undefined>(() => opened.value ?? run.value)
  const problem = computed(() => refusal.value ?? (opened.value ? undefined : job.problem))

  /** Its pictures are all on workers, so there is no gallery. */
  const isElsewhere = computed(
    () => !!run.value?.saved && !run.value.discarded && run.value.cluster?.sharesFolder === false,
  )

  function launch(input: CrawlInput): void {
    refusal.value = findProblem(crawlSchema, input)
    if (refusal.value) return
    opened.value = undefined
    if (input.discard && tab.value === 'gallery') tab.value = 'results'
    void job.start(input).then(({ status, result }) => {
      // An empty gallery would not say why it is empty.
      const gotNothing = status === 'done' && result?.saved === 0 && result.causes.length > 0
      if (gotNothing && tab.value === 'gallery') tab.value = 'problems'
    })
  }

  async function start(): Promise<void> {
    const input = inputOf(form.value)
    if (isEmulated(input)) input.profile = useTestbed().profile
    try {
      if (!input.discard) input.out ??= await ownFolderFor(input)
      launch(input)
    } catch (error) {
      refusal.value = toProblem(error)
    }
  }

  /** Goes on with the folder on show: its links and filters as they were, at the pace that the form now sets. */
  function carryOn(retryFailed: boolean): void {
    const { workers, perHost, scheduler, retries, maxBitsPerSecond, userAgent, caFile, ...rest } = inputOf(form.value)
    const { deadlineSeconds, connectSeconds, idleSeconds, queue } = rest
    const pace = {
      workers,
      perHost,
      scheduler,
      retries,
      maxBitsPerSecond,
      deadlineSeconds,
      connectSeconds,
      idleSeconds,
    }
    launch({
      ...(opened.value ? { out: opened.value.folder } : job.input),
      ...pace,
      userAgent,
      caFile,
      queue,
      retryFailed,
      recordFolder: run.value?.discarded ? run.value.folder : undefined,
    })
  }

  async function open(folder: string): Promise<void> {
    opened.value = { ...(await call(summaryCall, { folder })), folder }
    refusal.value = undefined
  }

  const canCarryOn = computed(() => !job.running && !opened.value?.discarded)
  const canResume = computed(() => canCarryOn.value && (!!record.value?.pending || !!run.value?.discovering))
  const canRetry = computed(() => canCarryOn.value && !!record.value?.failed)

  return { form, tab, job, opened, run, record, problem, isElsewhere, canResume, canRetry, start, carryOn, open }
})
