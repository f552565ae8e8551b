<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { computed, useTemplateRef, watchPostEffect } from 'vue'
import { presenting } from '#renderer/shell/presentation.ts'
import { theme } from '#renderer/shell/settings.ts'
import { t, words } from '#renderer/shell/wording.ts'
import { tokens, withOpacity } from '#renderer/ui/palette.ts'
import { freshPen } from '../drawing/canvas-pen.ts'
import { disc, type Pen } from '../drawing/pen.ts'
import { isOnChannel, positionOf } from '../state/selection.ts'
import type { ShownRun } from '../state/shown-run.ts'
import { usePlayer } from '../state/store.ts'
import { drawArrow, drawDiagram } from './draw-diagram.ts'
import { DiagramLayout, pageAt } from './layout.ts'

const { run } = defineProps<{ run: ShownRun }>()
const player = usePlayer()
const { playback } = player
const drawing = useTemplateRef('drawing')
const marks = useTemplateRef('marks')
const { width, height } = useElementSize(useTemplateRef('frame'))
const size = computed(() => ({ width: width.value, height: height.value }))

const page = computed(() => pageAt(run.replay, width.value, playback.time, Math.min(24, 480 / run.replay.size)))
const from = computed(() => page.value.from)
const span = computed(() => page.value.span)
const layout = computed(() => new DiagramLayout(run.replay, size.value, from.value, span.value))
const chosen = computed(() => positionOf(player.selection))
const now = computed(() => layout.value.x(Math.min(playback.time, layout.value.to)))

function drawMarks(pen: Pen): void {
  const token = tokens(theme.value)
  const diagram = layout.value
  const { selection, pointedMessage } = player
  const strong = { stroke: token('text'), width: 2.2 }
  const ringAround = (step: number | undefined, stroke: string): void => {
    if (step && run.replay.timeOf(step) >= diagram.from) disc(pen, diagram.pointOf(step), 7, { stroke, width: 2 })
  }
  if (chosen.value) {
    const band = { width: width.value - 8, height: Math.max(4, diagram.rowHeight) }
    pen.box({ x: width.value / 2, y: diagram.y(chosen.value) }, band, 4, {
      fill: withOpacity(token('accent'), 0.14),
    })
    ringAround(
      run.replay.stepsOf(chosen.value).findLast((step) => step <= run.step),
      token('text'),
    )
  }
  for (const message of run.messages)
    if (message.id === pointedMessage || isOnChannel(message, selection)) drawArrow(pen, diagram, message, strong)
  if (playback.playing) return
  if (run.current?.consumed) drawArrow(pen, diagram, run.current.consumed, strong)
  if (!run.current?.elected) ringAround(run.step, token('accent-text'))
}

watchPostEffect(() => {
  if (drawing.value && width.value > 0)
    drawDiagram(freshPen(drawing.value, size.value), layout.value, tokens(theme.value), words)
})
watchPostEffect(() => {
  if (marks.value && width.value > 0 && (!playback.playing || player.selection))
    drawMarks(freshPen(marks.value, size.value))
})

function show(step: number | undefined): void {
  if (!step) return
  player.goTo(run, step)
  player.select(run, { position: run.replay.step(step).position })
}

/** Along the row of the process in hand. */
function showNeighbour(by: 1 | -1): void {
  if (presenting.value) return
  const steps = run.replay.stepsOf(chosen.value ?? run.current?.position ?? 1)
  show(by > 0 ? steps.find((step) => step > run.step) : steps.findLast((step) => step < run.step))
}
</script>

<template>
  <div
    ref="frame"
    class="frame"
    tabindex="0"
    role="application"
    :aria-label="t('player.diagram.label')"
    @click="show(layout.stepNearest({ x: $event.offsetX, y: $event.offsetY }))"
    @keydown.down.prevent="showNeighbour(1)"
    @keydown.up.prevent="showNeighbour(-1)"
  >
    <canvas ref="drawing" aria-hidden="true" />
    <div
      v-show="run.step < run.replay.length"
      class="future"
      :style="{ translate: `${now}px`, height: `${layout.bottom + 3}px` }"
    />
    <canvas v-show="!playback.playing || player.selection" ref="marks" aria-hidden="true" />
  </div>
</template>

<style scoped>
.frame {
  position: relative;
  flex: 1;
  overflow: hidden;
  outline-offset: -2px;
  cursor: pointer;
}
.frame > * {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  pointer-events: none;
}
.future {
  border-left: 1.5px solid var(--accent-text);
  background: color-mix(in srgb, var(--surface) 55%, transparent);
  will-change: translate;
}
</style>
