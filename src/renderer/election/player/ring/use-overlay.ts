import { useRafFn } from '@vueuse/core'
import { type Ref, watch } from 'vue'
import { reducedMotion, theme } from '#renderer/shell/settings.ts'
import { words } from '#renderer/shell/wording.ts'
import { tokens, withOpacity } from '#renderer/ui/palette.ts'
import type { MessageView } from '#shared/election/replay/views.ts'
import { touchesDisc } from '../drawing/boxes.ts'
import { freshPen, type Viewport } from '../drawing/canvas-pen.ts'
import { radiusOf } from '../drawing/looks.ts'
import { disc, type Point } from '../drawing/pen.ts'
import type { ShownRun } from '../state/shown-run.ts'
import { usePlayer } from '../state/store.ts'
import { drawCaptions, drawMessages } from './draw-ring.ts'
import { Glide } from './glide.ts'
import type { RingLayout } from './layout.ts'
import { placeMessages } from './message-places.ts'

interface Sources {
  canvas: Readonly<Ref<HTMLCanvasElement | null>>
  run: Readonly<Ref<ShownRun>>
  layout: Readonly<Ref<RingLayout>>
  view: Readonly<Ref<Viewport>>
}

/** Paints what moves over the ring: messages, captions and haloes. It rests while nothing changes. */
export function useOverlay({ canvas, run, layout, view }: Sources): {
  messageAt(point: Point): MessageView | undefined
} {
  const player = usePlayer()
  const { playback } = player
  const glide = new Glide()
  let painted: RingLayout | undefined

  function paint(): void {
    const ring = layout.value
    if (!canvas.value) return
    const token = tokens(theme.value)
    const { zoom } = view.value
    const { processes, current, deliverable } = run.value
    const pen = freshPen(canvas.value, { width: 2 * ring.centre.x, height: 2 * ring.centre.y }, view.value)
    const halo = (position: number, grow: number, stroke: string, width: number): void => {
      const radius = radiusOf(processes[position - 1].role, ring.processRadius)
      disc(pen, ring.at(position), Math.max(radius, ring.processRadius) + grow / zoom, { stroke, width: width / zoom })
    }
    const focused = player.focusedRun === run.value
    if (current && !current.elected && !(playback.playing && ring.crowded))
      halo(current.position, 4, withOpacity(token('accent'), 0.35), 4)
    if (focused && player.selection && 'position' in player.selection)
      halo(player.selection.position, 4, token('text'), 1.75)
    drawCaptions(pen, ring, processes, token, words)
    drawMessages(pen, ring, glide.places, token, {
      zoom,
      isHeld: playback.playing ? undefined : (id) => !deliverable().has(id),
      pointed: focused ? player.pointedMessage : undefined,
    })
  }

  const frames = useRafFn(({ delta }) => {
    const { replay, step, messages } = run.value
    const time = reducedMotion.value ? replay.timeOf(step) : playback.time
    const targets = placeMessages(messages, time, layout.value, view.value.zoom)
    const eased = !reducedMotion.value && painted === layout.value && !(playback.playing && layout.value.crowded)
    if (!eased) glide.jump(targets)
    const moving = eased && glide.advance(targets, step, delta || 16)
    painted = layout.value
    paint()
    if (!moving && !playback.playing) frames.pause()
  })

  const moment = (): unknown[] => [playback.position, playback.playing, playback.time]
  const emphasis = (): unknown[] => [player.selection, player.pointedMessage, player.focusedRun]
  watch([run, layout, view, theme, () => words.language, moment, emphasis], frames.resume)

  return {
    messageAt(point) {
      const slack = 4 / view.value.zoom
      const hits = glide.places.filter(({ message, share, aside, scale, chip }) => {
        const box = { width: 0, height: 0, ...chip, ...layout.value.along(message, share, aside) }
        return scale > 0.5 && touchesDisc(box, point, slack)
      })
      return (hits.find(({ chip }) => chip) ?? hits.at(0))?.message
    },
  }
}
