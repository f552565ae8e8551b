<script setup lang="ts">
import UiChartCard from '#renderer/ui/chart/UiChartCard.vue'
import UiTableCard from '#renderer/ui/table/UiTableCard.vue'
import UiCard from '#renderer/ui/UiCard.vue'
import UiFacts from '#renderer/ui/UiFacts.vue'
import UiNotice from '#renderer/ui/UiNotice.vue'
import type { RunDescription } from '../run-view.ts'

defineProps<{ run: RunDescription }>()
</script>

<template>
  <UiNotice :tone="run.tone">{{ run.headline }}</UiNotice>
  <UiFacts tiles :facts="run.figures" />
  <div class="pictures">
    <UiCard v-for="{ title, svg } in run.drawings" :key="title" :title>
      <img :src="`data:image/svg+xml,${encodeURIComponent(svg)}`" :alt="title" />
    </UiCard>
    <UiChartCard v-for="(chart, index) in run.charts" :key="`${index} ${chart.id}`" :chart />
  </div>
  <UiTableCard v-for="table in run.tables" :key="table.title" :table />
</template>

<style scoped>
.pictures {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(23rem, 100%), 1fr));
  gap: var(--space-3);
}
.pictures:empty {
  display: none;
}
img {
  width: 100%;
  height: 19rem;
  border-radius: var(--radius);
  background: white;
  object-fit: contain;
}
</style>
