<script setup lang="ts">
import { useElementVisibility } from '@vueuse/core'
import { Chart, type Plugin } from 'chart.js'
import { computed, onBeforeUnmount, ref, useTemplateRef, watch } from 'vue'
import { presenting } from '#renderer/shell/presentation.ts'
import { theme } from '#renderer/shell/settings.ts'
import { words } from '#renderer/shell/wording.ts'
import type { ChartSpec, Point } from '#shared/view/chart.ts'
import { tokens } from '../palette.ts'
import { type Config, toConfig } from './chart-config.ts'

/** Fills the room that its parent gives it. Pass a new spec to redraw; its points must not be reactive. */
const props = defineProps<{ chart: ChartSpec }>()
const emit = defineEmits<{ pick: [point: Point] }>()
const canvas = useTemplateRef('canvas')
const config = computed(() => toConfig(props.chart, tokens(theme.value), words, presenting.value ? 16 : 11.5))
// A chart out of sight is not drawn: a live one would take the processor from what it measures.
const inSight = useElementVisibility(useTemplateRef('frame'))
const wanted = computed<Config | undefined>((before) => (inSight.value ? config.value : before))
let drawn: Chart<'line' | 'bar', Point[]> | undefined
let request = 0
const legendHeight = ref(0)
const measureLegend: Plugin = {
  id: 'measure-legend',
  afterLayout: ({ legend }) => void (legendHeight.value = legend?.height ?? 0),
}

function redraw(): void {
  if (!drawn) {
    const { plugins = [], ...rest } = config.value
    drawn = new Chart(canvas.value as HTMLCanvasElement, { ...rest, plugins: [...plugins, measureLegend] })
    return
  }
  const { data, options = {} } = config.value
  const earlier = drawn.data.datasets
  // Chart.js knows a series by its object: reusing it keeps what the user hid, and the elements already made.
  drawn.data.datasets = data.datasets.map((next, index) =>
    earlier[index]?.label === next.label && earlier[index].type === next.type
      ? Object.assign(earlier[index], next)
      : next,
  )
  drawn.options = options
  drawn.update()
}

function pick(event: MouseEvent): void {
  const nearest = drawn?.getElementsAtEventForMode(event, 'nearest', { intersect: false }, true)[0]
  const point = nearest && props.chart.series[nearest.datasetIndex]?.points[nearest.index]
  if (point) emit('pick', point)
}

/** The places of the series that the user has struck out in the legend. */
const hiddenSeries = (): number[] =>
  [...props.chart.series.keys()].filter((index) => drawn?.data.datasets[index] && !drawn.isDatasetVisible(index))
defineExpose({ hiddenSeries })

watch(wanted, () => {
  cancelAnimationFrame(request)
  request = requestAnimationFrame(redraw)
})
onBeforeUnmount(() => {
  cancelAnimationFrame(request)
  drawn?.destroy()
})
</script>

<template>
  <div ref="frame" class="chart" :style="{ '--legend': `${legendHeight}px` }">
    <div>
      <canvas
        ref="canvas"
        role="img"
        :aria-label="`${chart.title}: ${chart.y.title} / ${chart.x.title}`"
        @click="pick"
      />
    </div>
  </div>
</template>

<style scoped>
.chart {
  position: relative;
  flex: 1;
  min-height: calc(var(--plot-height, 10rem) + var(--legend));
}
.chart > div {
  position: absolute;
  inset: 0;
}
</style>
