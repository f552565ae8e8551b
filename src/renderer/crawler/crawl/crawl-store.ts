import { computedAsync, useSessionStorage } from '@vueuse/core'
import { defineStore, storeToRefs } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { useTestbed } from '#renderer/lab/testbed/testbed-store.ts'
import { call } from '#renderer/shell/connection.ts'
import { fillWithUndo } from '#renderer/shell/forms.ts'
import { requireIdle, useJob } from '#renderer/shell/jobs.ts'
import { crawlJob } from '#shared/crawler/crawl.ts'
import { canResume as hasWork } from '#shared/crawler/finished.ts'
import { identityOf } from '#shared/crawler/identity.ts'
import { ownFolderCall, ownFolderKind } from '#shared/crawler/own-folder.ts'
import { type CrawlSummary, summaryCall } from '#shared/crawler/results.ts'
import { type CrawlInput, crawlSchema, withRole } from '#shared/crawler/settings.ts'
import { type Problem, type ProblemCode, toProblem } from '#shared/problem.ts'
import { findProblem } from '#shared/validate.ts'
import { formOf, hasSource, isEmulated, withoutAnswers } from './crawl-form.ts'
import { useCrawlForm } from './form-store.ts'

type FolderRecord = CrawlSummary & { folder: string }

const questions: ProblemCode[] = ['folder-unfinished', 'login-needed', 'queue-needed', 'queue-needed-unnamed']

const readFolder = async (folder: string): Promise<FolderRecord> => ({
  ...(await call(summaryCall, { folder })),
  folder,
})

/** A new folder, unless the last crawl of the same links was left unfinished. */
async function ownFolderFor(input: CrawlInput): Promise<string> {
  const { fresh, previous } = await call(ownFolderCall, { identity: isEmulated(input) ? undefined : identityOf(input) })
  const last = previous ? await readFolder(previous).catch(() => undefined) : undefined
  // Files that were moved out of a finished crawl's folder are no reason to go back to it.
  return last && hasWork({ ...last, missing: 0 }) ? last.folder : fresh
}

export const useCrawl = defineStore('crawl', () => {
  const { form, input: typed } = storeToRefs(useCrawlForm())
  const tab = shallowRef<'gallery' | 'results' | 'hosts' | 'problems'>('gallery')
  /** A folder that was opened, shown in place of the latest job. */
  const opened = shallowRef<FolderRecord>()
  const openedBeforeReload = useSessionStorage('crawl-opened', '')
  const refusal = shallowRef<Problem>()

  function close(): void {
    opened.value = refusal.value = undefined
    openedBeforeReload.value = ''
  }

  const job = useJob(crawlJob, {
    adopt(input) {
      close()
      if (!hasSource(input)) return
      const filled = formOf({ ...input, out: input.out && !ownFolderKind(input.out) ? input.out : undefined })
      fillWithUndo([form], () => (form.value = { ...filled, queueLogin: filled.queueLogin || form.value.queueLogin }))
    },
  })
  watch(() => job.input, close, { flush: 'sync' })
  if (openedBeforeReload.value) open(openedBeforeReload.value).catch(close)

  /** The record in the folder of a crawl that could not begin. */
  const waiting = computedAsync(() => {
    const folder = job.status === 'failed' && !job.progress && job.input?.out
    return folder ? readFolder(folder).catch(() => undefined) : undefined
  })
  const isGone = computed(() => job.problem?.code === 'folder-gone')
  const run = computed(() => (opened.value || isGone.value ? undefined : (job.result ?? job.progress)))
  /** What a folder's record says, where no run is on show. */
  const past = computed(() => opened.value ?? (run.value ? undefined : waiting.value))
  const record = computed(() => run.value ?? past.value)
  const problem = computed(() => refusal.value ?? (opened.value ? undefined : job.problem))
  /** The crawl stopped, before any request, to ask something. */
  const isAsking = computed(() => !!problem.value && questions.includes(problem.value.code))

  /** Its pictures are all on workers, so there is no gallery. */
  const isElsewhere = computed(() => {
    const { saved = 0, discarded } = record.value ?? {}
    if (saved === 0 || discarded) return false
    if (!past.value) return run.value?.cluster?.sharesFolder === false
    const afar = past.value.holders.filter(({ sharesFolder }) => !sharesFolder)
    return afar.reduce((sum, { files }) => sum + files, 0) === saved
  })

  function launch(input: CrawlInput): void {
    refusal.value = findProblem(crawlSchema, input)
    if (refusal.value) return
    if (input.discard && tab.value === 'gallery') tab.value = 'results'
    void job.start(input).then(({ status, result }) => {
      // An empty gallery would not say why it is empty.
      const gotNothing = status === 'done' && result?.saved === 0 && result.causes.length > 0
      if (gotNothing && tab.value === 'gallery') tab.value = 'problems'
    })
  }

  async function start(): Promise<void> {
    const input = { ...typed.value }
    if (isEmulated(input)) input.profile = useTestbed().profile
    try {
      if (!input.discard) input.out ??= await ownFolderFor(input)
      launch(input)
    } catch (error) {
      refusal.value = toProblem(error)
    }
  }

  /** Goes on with the folder on show: its links and filters as they were, at the pace that the form now sets. */
  function carryOn(retryFailed: boolean, answers?: CrawlInput): void {
    const isListUnfit = job.problem?.code === 'folder-unfinished' || job.problem?.code === 'file-not-found'
    const earlier = opened.value || isListUnfit ? { out: past.value?.folder ?? job.input?.out } : (job.input ?? {})
    launch({
      // Links may have failed for a mistyped login, so a retry asks for it again.
      ...(retryFailed ? withoutAnswers(earlier) : earlier),
      ...withRole(typed.value, 'fetch', 'machine'),
      ...answers,
      retryFailed,
      recordFolder: run.value?.discarded ? run.value.folder : undefined,
    })
  }

  /** Starts again the crawl that stopped to ask a question. */
  const answer = (answers: CrawlInput): void => launch({ ...job.input, ...answers })

  async function open(folder: string): Promise<void> {
    requireIdle(crawlJob)
    const found = await readFolder(folder)
    requireIdle(crawlJob)
    opened.value = found
    openedBeforeReload.value = folder
    refusal.value = undefined
  }

  const canCarryOn = computed(() => !job.running && !past.value?.discarded)
  const canResume = computed(() => canCarryOn.value && !!record.value && hasWork(record.value))
  const canRetry = computed(() => canCarryOn.value && !!record.value?.failed)

  return {
    form,
    tab,
    job,
    opened,
    run,
    past,
    record,
    problem,
    isAsking,
    isElsewhere,
    canResume,
    canRetry,
    start,
    carryOn,
    answer,
    open,
  }
})
