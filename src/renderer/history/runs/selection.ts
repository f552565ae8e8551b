import { computed, type ComputedRef, type Ref, ref, watch } from 'vue'
import type { RunEntry } from '#shared/history/runs.ts'

interface Selection {
  tickedIds: Ref<number[]>
  /** What the screen shows, oldest first: the ticked runs, which several searches may have found, or else one listed run. */
  chosen: ComputedRef<RunEntry[]>
  /** Those of `chosen` that the list shows. No other may be deleted. */
  deletableIds: ComputedRef<number[]>
  tick(id: number): void
  show(id: number): void
  /** Lets go of some runs, and chooses none in their place, so that a second press of Delete finds nothing. */
  drop(ids: number[]): void
}

export function useSelection(entries: () => RunEntry[], listed: Ref<RunEntry[]>, filter: Ref<object>): Selection {
  const tickedIds = ref<number[]>([])
  const clickedId = ref<number>()
  const isEmptied = ref(false)
  watch(filter, () => (isEmptied.value = false), { deep: true })

  const chosen = computed(() => {
    const ticked = entries().filter(({ id }) => tickedIds.value.includes(id))
    if (ticked.length > 0 || isEmptied.value) return ticked.toReversed()
    const clicked = listed.value.filter(({ id }) => id === clickedId.value)
    return clicked.length > 0 ? clicked : listed.value.slice(0, 1)
  })
  return {
    tickedIds,
    chosen,
    deletableIds: computed(() => chosen.value.filter((entry) => listed.value.includes(entry)).map(({ id }) => id)),
    tick(id) {
      const others = tickedIds.value.filter((other) => other !== id)
      tickedIds.value = others.length < tickedIds.value.length ? others : [...others, id]
    },
    show(id) {
      tickedIds.value = []
      clickedId.value = id
      isEmptied.value = false
    },
    drop(ids) {
      tickedIds.value = tickedIds.value.filter((id) => !ids.includes(id))
      isEmptied.value = true
    },
  }
}
