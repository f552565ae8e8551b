import { refAutoReset, useEventListener } from '@vueuse/core'
import { type Ref, type ShallowRef, watch } from 'vue'

type Scroller = Readonly<ShallowRef<HTMLElement | null>>

/** Keeps a growing list scrolled to its end, until the user scrolls back. */
export function useFollowing(
  scroller: Scroller,
  following: Ref<boolean>,
  live: () => boolean,
  length: Ref<number>,
): void {
  let lastTop = 0
  useEventListener(scroller, 'scroll', () => {
    const { scrollTop = 0, scrollHeight = 0, clientHeight = 0 } = scroller.value ?? {}
    if (scrollTop + clientHeight >= scrollHeight - 2) following.value ||= live()
    else if (scrollTop < lastTop) following.value = false
    lastTop = scrollTop
  })
  watch([length, following], () => following.value && scroller.value?.scrollTo({ top: scroller.value.scrollHeight }), {
    flush: 'post',
  })
}

/** Whether whole screens are going by at once, as when the scrollbar is dragged: no time to load their pictures. */
export function useFlinging(scroller: Scroller, following: Ref<boolean>): Ref<boolean> {
  const flinging = refAutoReset(false, 90)
  let lastTop = 0
  useEventListener(scroller, 'scroll', () => {
    const { scrollTop = 0, clientHeight = 0 } = scroller.value ?? {}
    if (!following.value && Math.abs(scrollTop - lastTop) > clientHeight * 1.5) flinging.value = true
    lastTop = scrollTop
  })
  return flinging
}
