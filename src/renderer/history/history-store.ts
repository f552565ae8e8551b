import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import {
  captionRun,
  type Captions,
  listRuns,
  readRun,
  renameRun,
  type RunData,
  type RunEntry,
  setRunsDeleted,
} from '../../shared/history/runs.ts'
import type { Language } from '../../shared/language.ts'
import { type Problem, ProblemError, toProblem } from '../../shared/problem.ts'
import { call, keptRuns } from '../platform/connection.ts'
import type { RunDescription, RunView } from '../platform/run-view.ts'
import { showError, showToast } from '../platform/toasts.ts'
import { createWording, t, type Wording } from '../platform/wording.ts'
import { viewOf } from './run-views.ts'

export interface LoadedRun extends RunData {
  id: number
  view: RunView
}

export const describe = ({ view, input, result }: LoadedRun, words: Wording): RunDescription =>
  view.describe(input, result, words)
export const nameOf = (entry: RunEntry, language: Language): string =>
  entry.name || (entry.captions?.[language].title ?? '…')

const maxHeld = 24

function captionsOf(run: LoadedRun): Captions {
  const [en, fr] = (['en', 'fr'] as const).map((language) =>
    describe(
      run,
      createWording(() => language),
    ),
  )
  const caption = ({ title, headline }: RunDescription): Captions['en'] => ({
    title: title.slice(0, 500),
    headline: headline.slice(0, 2000),
  })
  return { en: caption(en), fr: caption(fr), tone: en.tone }
}

export const useHistory = defineStore('history', () => {
  /** Undefined until the first answer. */
  const entries = shallowRef<RunEntry[]>()
  const problem = shallowRef<Problem>()
  const held = new Map<number, LoadedRun>()
  const captioning = new Set<number>()

  async function refresh(): Promise<void> {
    try {
      entries.value = (await call(listRuns, {})).filter((entry) => viewOf(entry.job))
      problem.value = undefined
    } catch (error) {
      entries.value = []
      held.clear()
      problem.value = toProblem(error)
    }
  }

  function patch(id: number, change: Partial<RunEntry>): void {
    entries.value = entries.value?.map((entry) => (entry.id === id ? { ...entry, ...change } : entry))
  }

  async function load({ id, job }: RunEntry): Promise<LoadedRun> {
    const view = viewOf(job)
    if (!view) throw new ProblemError('run-not-found')
    const run = held.get(id) ?? { id, view, ...(await call(readRun, { id })) }
    held.delete(id)
    held.set(id, run)
    for (const oldest of held.keys().take(Math.max(0, held.size - maxHeld))) held.delete(oldest)
    return run
  }

  /** Words the runs that no window has listed yet, newest first, one at a time so that clicks get through. */
  async function captionNewRuns(): Promise<void> {
    for (const entry of entries.value ?? []) {
      if (entry.captions || captioning.has(entry.id)) continue
      captioning.add(entry.id)
      try {
        const captions = captionsOf(await load(entry))
        await call(captionRun, { id: entry.id, captions })
        patch(entry.id, { captions })
      } catch (error) {
        showError(error)
      }
    }
  }

  async function rename(id: number, name: string): Promise<void> {
    await call(renameRun, { id, name })
    patch(id, { name: name.trim() })
  }

  async function remove(ids: number[]): Promise<void> {
    const setDeleted = (deleted: boolean): Promise<void> => call(setRunsDeleted, { ids, deleted }).then(refresh)
    await setDeleted(true)
    showToast(t('history.deleted', { count: ids.length }), {
      label: t('history.undo'),
      run: () => void setDeleted(false).catch(showError),
    })
  }

  keptRuns.on(refresh)
  void refresh()
  return { entries, problem, refresh, load, captionNewRuns, rename, remove }
})
