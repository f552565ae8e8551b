import { promiseTimeout } from '@vueuse/core'
import { type Ref, shallowRef, watch } from 'vue'

/** A slow picture is not waited for any longer than this. */
const maxWaitMilliseconds = 1000

function preload(src: string): Promise<void> {
  return Object.assign(new Image(), { src }).decode()
}

/**
 * How many pictures of a growing gallery to show. It moves on only once the last screenful is loaded, or a fast crawl
 * would show little but blank tiles. `sourcesUpTo` gives that screenful, or nothing while it is not yet known.
 */
export function useLoadedCount(total: Ref<number>, sourcesUpTo: (count: number) => string[] | undefined): Ref<number> {
  const shown = shallowRef(0)
  const next = shallowRef(0)
  let loading = false

  watch([total, shown], () => shown.value === next.value && (next.value = total.value))
  watch(
    () => (next.value === shown.value ? undefined : sourcesUpTo(next.value)),
    async (sources) => {
      if (!sources || loading) return
      loading = true
      if (shown.value > 0)
        await Promise.race([Promise.allSettled(sources.map(preload)), promiseTimeout(maxWaitMilliseconds)])
      loading = false
      shown.value = next.value
    },
  )
  return shown
}
