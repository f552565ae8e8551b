<script setup lang="ts">
import { ZoomIn, ZoomOut } from '@lucide/vue'
import { useElementSize } from '@vueuse/core'
import { computed, onBeforeUnmount, onMounted, shallowRef, toRef, useTemplateRef, watch } from 'vue'
import { presenting } from '#renderer/shell/presentation.ts'
import { theme } from '#renderer/shell/settings.ts'
import { showToast } from '#renderer/shell/toasts.ts'
import { t } from '#renderer/shell/wording.ts'
import { tokens } from '#renderer/ui/palette.ts'
import UiButton from '#renderer/ui/UiButton.vue'
import type { MessageView } from '#shared/election/replay/views.ts'
import { wholeView } from '../drawing/canvas-pen.ts'
import type { Point } from '../drawing/pen.ts'
import { positionOf, type Selection } from '../state/selection.ts'
import type { ShownRun } from '../state/shown-run.ts'
import { usePlayer } from '../state/store.ts'
import { RingLayout } from './layout.ts'
import ProcessEditor from './ProcessEditor.vue'
import { RingGraph } from './ring-graph.ts'
import RingCentre from './RingCentre.vue'
import { useOverlay } from './use-overlay.ts'

const props = defineProps<{ run: ShownRun }>()
const player = usePlayer()

const container = useTemplateRef('container')
const { width, height } = useElementSize(useTemplateRef('frame'))
const view = shallowRef(wholeView)
const clickable = shallowRef(false)
/** What was last selected here: a process selected elsewhere is shown, but not edited. */
const touched = shallowRef<Selection>()
let graph: RingGraph | undefined

// Plain values, so that a new run on the same ring leaves the graph and its zoom as they are.
const size = computed(() => props.run.replay.size)
const bidirectional = computed(() => props.run.replay.result.algorithm.bidirectional)
const names = computed(() =>
  props.run.replay
    .processes(0)
    .map(({ name }) => name)
    .join(),
)
const slowLink = computed(() => {
  const { scenario } = props.run.replay.result
  return scenario.mode === 'async' && scenario.delay === 'slow-link' ? scenario.slowLink : undefined
})
const layout = computed(() => {
  const room = { width: width.value, height: height.value }
  return new RingLayout(room, size.value, bidirectional.value, presenting.value ? 1.15 : 1, names.value.split(','))
})
const selection = computed(() => (player.focusedRun === props.run ? player.selection : undefined))
const chosen = computed(() => positionOf(selection.value))
const { messageAt } = useOverlay({ canvas: useTemplateRef('overlay'), run: toRef(props, 'run'), layout, view })

function select(part?: Selection): void {
  player.select(props.run, part)
  touched.value = part
  container.value?.focus()
}

function deliver(message: MessageView): void {
  const move = props.run.deliverable().get(message.id)
  if (move) return player.branch(props.run, move.choice)
  select({ from: message.from, side: message.side })
  const { mode } = props.run.replay.result.scenario
  showToast(t(`player.adversary.${message.fate === 'lost' ? 'lost' : `held.${mode}`}`, { label: message.label }))
}

function tap(point: Point, part?: Selection): void {
  const message = messageAt(point)
  if (message) deliver(message)
  else select(part)
}

function hover(point: Point, part?: Selection): void {
  const message = messageAt(point)
  player.pointedMessage = player.focusedRun === props.run ? message?.id : undefined
  clickable.value = !!(message ?? part)
}

function selectNeighbour(by: number): void {
  const from = chosen.value ?? (by > 0 ? 0 : 1)
  select({ position: ((from - 1 + by + size.value) % size.value) + 1 })
}

const zoomBy = (factor: number): void => graph?.zoomBy(factor, layout.value.at(chosen.value ?? 1))

onMounted(() => {
  graph = new RingGraph(container.value as HTMLElement, { tap, hover, move: (moved) => (view.value = moved) })
})
onBeforeUnmount(() => graph?.destroy())

watch([layout, theme, slowLink], () => {
  if (width.value > 0) graph?.build(layout.value, props.run.processes, tokens(theme.value), slowLink.value)
  graph?.choose(selection.value)
})
watch(
  () => props.run.processes,
  (processes) => graph?.show(processes),
  { flush: 'post' },
)
watch(selection, (part) => graph?.choose(part))
</script>

<template>
  <div ref="frame" class="frame">
    <RingCentre v-if="view.zoom === 1" :run :layout />
    <div
      ref="container"
      :class="['graph', { clickable }]"
      tabindex="0"
      role="application"
      :aria-label="t('player.ring.label', { title: run.title, count: size })"
      @pointerleave="player.pointedMessage = undefined"
      @keydown.down.prevent="presenting || selectNeighbour(1)"
      @keydown.up.prevent="presenting || selectNeighbour(-1)"
    />
    <canvas ref="overlay" aria-hidden="true" />
    <ProcessEditor v-if="chosen && touched === selection" :run :position="chosen" @close="select()" />
    <div v-if="layout.crowded" class="zoom">
      <UiButton small repeats :icon="ZoomIn" :label="t('player.ring.zoomIn')" @click="zoomBy(2)" />
      <UiButton small repeats :icon="ZoomOut" :label="t('player.ring.zoomOut')" @click="zoomBy(0.5)" />
    </div>
  </div>
</template>

<style scoped>
.frame {
  position: relative;
  flex: 1;
  min-height: 11rem;
  overflow: hidden;
}
.frame > .graph,
canvas {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  outline-offset: -2px;
}
canvas {
  pointer-events: none;
}
.clickable {
  cursor: pointer;
}
.zoom {
  position: absolute;
  right: var(--space-2);
  bottom: var(--space-2);
  display: grid;
  gap: var(--space-1);
}
</style>
