import { promiseTimeout, watchThrottled } from '@vueuse/core'
import { type Ref, shallowRef, watch } from 'vue'

/** A slow picture is not waited for any longer than this. */
const maxWaitMilliseconds = 1000

/** Nobody can follow a crawl that brings more pictures than this at once, and drawing them would only slow it. */
const flood = 200
const floodRestMilliseconds = 2000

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
  const throttle = shallowRef(0)
  let loading = false

  watchThrottled([total, shown], () => shown.value === next.value && (next.value = total.value), { throttle })
  watch(
    () => (next.value === shown.value ? undefined : sourcesUpTo(next.value)),
    async (sources) => {
      if (!sources || loading) return
      loading = true
      if (shown.value > 0)
        await Promise.race([Promise.allSettled(sources.map(preload)), promiseTimeout(maxWaitMilliseconds)])
      loading = false
      throttle.value = next.value - shown.value > flood ? floodRestMilliseconds : 0
      shown.value = next.value
    },
  )
  return shown
}
