<script setup lang="ts">
import { Download } from '@lucide/vue'
import { useTemplateRef } from 'vue'
import { exportPicture } from '#renderer/shell/files.ts'
import { t, words } from '#renderer/shell/wording.ts'
import type { ChartSpec, Point } from '#shared/view/chart.ts'
import UiButton from '../UiButton.vue'
import UiCard from '../UiCard.vue'
import { drawChartPicture } from './chart-picture.ts'
import UiChart from './UiChart.vue'

const props = defineProps<{ chart: ChartSpec }>()
defineEmits<{ pick: [point: Point] }>()
const shown = useTemplateRef('shown')
const save = (): Promise<boolean> =>
  exportPicture(props.chart.title, drawChartPicture(props.chart, words, { hidden: shown.value?.hiddenSeries() }))
</script>

<template>
  <UiCard :title="chart.title" class="chart-card">
    <template #actions>
      <slot name="actions" />
      <UiButton small variant="ghost" :icon="Download" :label="t('ui.exportPng', { title: chart.title })" @click="save"
        >PNG</UiButton
      >
    </template>
    <UiChart ref="shown" :chart @pick="$emit('pick', $event)" />
  </UiCard>
</template>

<style scoped>
.chart-card {
  flex: 1 0 auto;
  min-height: 19rem;
}
</style>
