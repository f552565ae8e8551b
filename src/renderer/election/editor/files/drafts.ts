import { useEventListener } from '@vueuse/core'
import { effectScope, onScopeDispose, watch } from 'vue'
import { type Draft, dropDrafts, keepDraft } from '../../../../shared/editor/documents.ts'
import { call } from '../../../platform/connection.ts'
import { showError } from '../../../platform/toasts.ts'

const delayMilliseconds = 250

/** Writes each change to `document` in the data folder. Gives the function that stops, and deletes the draft. */
export function keepAsDraft(document: Draft, storedId?: string): () => void {
  /** The revisions that may be on disk. */
  const stored = new Set(storedId ? [storedId] : [])
  let timer: ReturnType<typeof setTimeout> | undefined

  function write(): void {
    if (timer === undefined) return
    clearTimeout(timer)
    timer = undefined
    const replaces = [...stored]
    const id = crypto.randomUUID()
    stored.add(id)
    call(keepDraft, { id, draft: document, replaces }).then(
      () => replaces.forEach((old) => stored.delete(old)),
      showError,
    )
  }

  const scope = effectScope(true)
  scope.run(() => {
    // Not a debounce, which would write nothing for as long as the typing went on.
    watch(document, () => (timer ??= setTimeout(write, delayMilliseconds)), { immediate: !storedId })
    useEventListener(['beforeunload', 'blur'], write)
    onScopeDispose(() => clearTimeout(timer))
  })
  return () => {
    scope.stop()
    call(dropDrafts, { ids: [...stored] }).catch(showError)
  }
}
