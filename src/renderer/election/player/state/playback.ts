import { useRafFn } from '@vueuse/core'
import { markRaw, proxyRefs, type Ref, shallowRef, watch } from 'vue'
import type { Timeline } from './timeline.ts'

export const speeds = [0.25, 0.5, 1, 2, 4, 16, 64]

/** At normal speed, a message of mean delay takes this long to cross its channel. */
const millisecondsPerUnit = 1300
/** A hidden window gets no frames, and must not find its run over when it is shown again. */
const longestFrame = 250

export interface Playback {
  readonly position: number
  /** In mean delays. While playing it moves on between steps. */
  readonly time: number
  readonly playing: boolean
  speed: number
  seek(position: number): void
  play(): void
  pause(): void
}

/** The clock. It stands still while `waiting`, though it may already be set to play. */
export function usePlayback(timeline: Readonly<Ref<Timeline>>, waiting: Readonly<Ref<boolean>>): Playback {
  const position = shallowRef(0)
  const time = shallowRef(0)
  const playing = shallowRef(false)
  const speed = shallowRef(1)

  function seek(target: number): void {
    position.value = Math.max(0, Math.min(target, timeline.value.length))
    time.value = timeline.value.timeOf(position.value)
  }

  function advance({ delta }: { delta: number }): void {
    const { length, loopsBackTo } = timeline.value
    if (waiting.value) return
    time.value += (Math.min(delta, longestFrame) * speed.value) / millisecondsPerUnit
    position.value = timeline.value.positionAt(time.value)
    if (position.value < length) return
    seek(loopsBackTo ?? length)
    playing.value = loopsBackTo !== undefined
  }

  const frames = useRafFn(advance, { immediate: false })
  watch(playing, (on) => (on ? frames.resume() : frames.pause()))

  const play = (): void => void (playing.value = true)
  const pause = (): void => void (playing.value = false)
  return proxyRefs(markRaw({ position, time, playing, speed, seek, play, pause }))
}
