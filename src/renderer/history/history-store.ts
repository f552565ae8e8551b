import { useEventListener } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { call, historyChanges } from '#renderer/shell/connection.ts'
import { showError, showToast } from '#renderer/shell/toasts.ts'
import { t, words } from '#renderer/shell/wording.ts'
import {
  captionRun,
  eraseRuns,
  listRuns,
  readRun,
  renameRun,
  type RunEntry,
  setRunsDeleted,
} from '#shared/history/runs.ts'
import { type Problem, ProblemError, toProblem } from '#shared/problem.ts'
import { captionsOf, type LoadedRun } from './describe-run.ts'
import { labelRuns } from './run-labels.ts'
import { viewOf } from './run-views.ts'

const maxHeld = 24
const maxNamed = 3

export const useHistory = defineStore('history', () => {
  /** With those in the bin. Undefined until the first answer. */
  const all = shallowRef<RunEntry[]>()
  const entries = computed(() => all.value?.filter(({ deletedAt }) => deletedAt === undefined) ?? [])
  const labels = computed(() => labelRuns(all.value ?? [], words.language))
  const labelOf = (id: number): string => labels.value.get(id) ?? '…'
  const problem = shallowRef<Problem>()
  const held = new Map<number, LoadedRun>()

  async function refresh(): Promise<void> {
    try {
      all.value = (await call(listRuns, {})).filter((entry) => viewOf(entry.job))
      problem.value = undefined
    } catch (error) {
      all.value = []
      held.clear()
      problem.value = toProblem(error)
    }
  }

  async function load({ id, job, ending }: RunEntry): Promise<LoadedRun> {
    const view = viewOf(job)
    if (!view) throw new ProblemError('run-not-found')
    const run = held.get(id) ?? { id, view, ending, ...(await call(readRun, { id })) }
    held.delete(id)
    held.set(id, run)
    for (const oldest of held.keys().take(Math.max(0, held.size - maxHeld))) held.delete(oldest)
    return run
  }

  const unreadable = new Set<number>()
  const needsCaption = ({ id, captions }: RunEntry): boolean =>
    captions?.rateUnit !== words.rateUnit && !unreadable.has(id)
  let isCaptioning = false

  /** Words the runs that are new, or worded in another unit: newest first, one at a time so that clicks get through. */
  async function captionRuns(): Promise<void> {
    if (isCaptioning) return
    isCaptioning = true
    for (let entry = all.value?.find(needsCaption); entry; entry = all.value?.find(needsCaption)) {
      const { id } = entry
      try {
        const captions = captionsOf(await load(entry))
        await call(captionRun, { id, captions })
        all.value = all.value?.map((other) => (other.id === id ? { ...other, captions } : other))
      } catch (error) {
        unreadable.add(id)
        showError(error)
      }
    }
    isCaptioning = false
  }

  /** Only while the calling screen is shown: elsewhere, wording would take the processor from a measurement. */
  function keepCaptioned(): void {
    watch([all, () => words.rateUnit], captionRuns, { immediate: true })
  }

  const rename = (id: number, name: string): Promise<void> => call(renameRun, { id, name })
  const restore = (ids: number[]): Promise<void> => call(setRunsDeleted, { ids, deleted: false })
  const erase = (ids: number[]): Promise<void> => call(eraseRuns, { ids })

  async function remove(ids: number[]): Promise<void> {
    const named = ids.slice(0, maxNamed).map((id) => t('history.quoted', { name: labelOf(id) }))
    const others = ids.length > maxNamed ? [t('history.others', { count: ids.length - maxNamed })] : []
    const names = new Intl.ListFormat(words.language).format([...named, ...others])
    await call(setRunsDeleted, { ids, deleted: true })
    showToast(t('history.deleted', { names }), { label: t('ui.undo'), run: () => void restore(ids).catch(showError) })
  }

  historyChanges.on(refresh)
  // Another Ringside on the same data folder cannot tell this one what it kept.
  useEventListener('focus', refresh)
  void refresh()
  return { all, entries, problem, labelOf, refresh, load, keepCaptioned, rename, remove, restore, erase }
})
