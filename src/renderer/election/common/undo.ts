import { useEventListener } from '@vueuse/core'
import { computed, markRaw, proxyRefs, shallowRef, watch } from 'vue'
import { useForm } from '#renderer/shell/forms.ts'
import { presenting } from '#renderer/shell/presentation.ts'
import { dismissToast, showToast, type Toast } from '#renderer/shell/toasts.ts'
import { t } from '#renderer/shell/wording.ts'

const maxSteps = 100
const typingMilliseconds = 1000

export interface Step {
  /** Quick edits of one field are undone together. */
  field?: string
  /** Says what the change takes away, in a toast that offers it back. */
  loss?: string
}

export interface Undo {
  readonly canUndo: boolean
  readonly canRedo: boolean
  /** Call it just before a change. */
  record(step?: Step): void
  undo(): void
  redo(): void
}

/** The earlier states of a screen's settings, which are JSON. The last one that was replaced outlasts a restart. */
export function useUndo<State>(name: string, current: () => State, restore: (state: State) => void): Undo {
  const kept = useForm(`${name}-undo`, { replaced: [] as unknown[] })
  const replaced = (): string[] => kept.value.replaced.map((state) => JSON.stringify(state))
  const past = shallowRef(replaced())
  const future = shallowRef<string[]>([])
  let last: { field?: string; time: number } | undefined
  let toast: Toast | undefined

  const withdrawOffer = (): void => toast && dismissToast(toast)
  // In a presentation the toast would cover the step's caption. The keys still undo.
  watch(presenting, withdrawOffer)

  function show(state: string): void {
    last = undefined
    withdrawOffer()
    if (replaced().includes(state)) kept.value.replaced = []
    restore(JSON.parse(state))
  }

  function offerBack(state: string, loss: string): void {
    kept.value.replaced = [JSON.parse(state)]
    withdrawOffer()
    if (presenting.value) return
    const run = (): void => {
      record()
      show(state)
    }
    toast = showToast(loss, { label: t('ui.undo'), run })
  }

  function record({ field, loss }: Step = {}): void {
    const state = JSON.stringify(current())
    const time = performance.now()
    const continues = !loss && field && last?.field === field && time - last.time < typingMilliseconds
    if (!continues) past.value = [...past.value, state].slice(-maxSteps)
    future.value = []
    last = { field, time }
    if (loss) offerBack(state, loss)
  }

  const move = (from: typeof past, to: typeof past) => (): void => {
    const state = from.value.at(-1)
    if (state === undefined) return
    from.value = from.value.slice(0, -1)
    to.value = [...to.value, JSON.stringify(current())]
    show(state)
  }

  return proxyRefs(
    markRaw({
      canUndo: computed(() => past.value.length > 0),
      canRedo: computed(() => future.value.length > 0),
      record,
      undo: move(past, future),
      redo: move(future, past),
    }),
  )
}

/** In the settings' own fields too, where the browser would bring back the text but not what it replaced. */
export function useUndoKeys({ undo, redo }: Undo): void {
  useEventListener('keydown', (event) => {
    const key = event.key.toLowerCase()
    const elsewhere = event.target instanceof Element && event.target.closest('dialog')
    if (!(event.ctrlKey || event.metaKey) || event.altKey || elsewhere || (key !== 'z' && key !== 'y')) return
    event.preventDefault()
    if (key === 'y' || event.shiftKey) redo()
    else undo()
  })
}
