import { useEventListener, watchThrottled } from '@vueuse/core'
import { defineStore } from 'pinia'
import { ref } from 'vue'
import { draftSchema, maxReportRuns, readDraft, writeDraft } from '../../../shared/history/report.ts'
import { call } from '../../platform/connection.ts'
import { showError } from '../../platform/toasts.ts'

export const useDraft = defineStore('report-draft', () => {
  const draft = ref(draftSchema.parse({}))
  const isLoaded = ref(false)

  /** Nothing is written until the stored draft has been read, so that an empty one never replaces it. */
  async function load(): Promise<void> {
    if (isLoaded.value) return
    draft.value = await call(readDraft, {})
    isLoaded.value = true
  }

  function save(): void {
    if (isLoaded.value) call(writeDraft, draft.value).catch(showError)
  }

  async function add(ids: number[]): Promise<void> {
    await load()
    const { runs } = draft.value
    const added = ids
      .filter((id) => !runs.some((run) => run.id === id))
      .map((id) => ({ id, note: '', omitted: [], variants: [] }))
    runs.push(...added.slice(0, maxReportRuns - runs.length))
  }

  watchThrottled(draft, save, { deep: true, throttle: 250 })
  // A closing window waits for `beforeunload`, but what is sent at `pagehide` may never arrive.
  useEventListener(['beforeunload', 'pagehide'], save)
  return { draft, isLoaded, load, add }
})
