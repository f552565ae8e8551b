<script setup lang="ts">
import { Play } from '@lucide/vue'
import { storeToRefs } from 'pinia'
import { computed } from 'vue'
import { t, words } from '#renderer/shell/wording.ts'
import UiChartCard from '#renderer/ui/chart/UiChartCard.vue'
import UiTableCard from '#renderer/ui/table/UiTableCard.vue'
import UiButton from '#renderer/ui/UiButton.vue'
import UiCard from '#renderer/ui/UiCard.vue'
import UiNotice from '#renderer/ui/UiNotice.vue'
import UiSegmented from '#renderer/ui/UiSegmented.vue'
import UiSwitch from '#renderer/ui/UiSwitch.vue'
import { choiceOf, failuresOf, type Measurements, scenarioOfRow } from '#shared/election/sweep.ts'
import { fullTable, sweepTable } from '#shared/election/sweep-table.ts'
import { openInPlayer } from '../common/open-in-player.ts'
import { acrossOf, chartedMeasures, sweepChart } from './charts.ts'
import { chartNotes, failureNotes, findingsOf } from './findings.ts'
import { dimensionsOf } from './series.ts'
import { useComplexity } from './store.ts'

const { measurements } = defineProps<{ measurements: Measurements }>()
const { options } = storeToRefs(useComplexity())

const across = computed({
  get: () => acrossOf(measurements, options.value),
  set: (value) => (options.value.across = value),
})
const axes = computed(() =>
  dimensionsOf(measurements.sweep).map((value) => ({ value, label: t(`complexity.columns.${value}`) })),
)
const scales = computed(() =>
  [false, true].map((value) => ({ value, label: t(`complexity.view.${value ? 'log' : 'linear'}`) })),
)
const charts = computed(() => chartedMeasures.map((measure) => sweepChart(measurements, measure, options.value, words)))
const findings = computed(() => findingsOf(measurements, across.value, words))
const notes = computed(() => chartNotes(measurements, across.value, words))
const failures = computed(() => failureNotes(measurements.rows, words))

function watchFailure(): void {
  const { sweep, rows } = measurements
  const [row] = rows.filter(failuresOf).sort((one, other) => one.size - other.size)
  void openInPlayer({ ...scenarioOfRow(sweep, choiceOf(sweep, row), row), seed: row.failingSeed ?? 0 })
}
</script>

<template>
  <UiNotice v-if="failures.length > 0" tone="warning">
    {{ failures.join(' ') }}
    <template #actions>
      <UiButton small :icon="Play" @click="watchFailure">{{ t('complexity.failures.watch') }}</UiButton>
    </template>
  </UiNotice>
  <div class="row wrap view">
    <UiSegmented v-model="options.log" :label="t('complexity.view.scale')" :options="scales" hide-label />
    <UiSegmented
      v-if="axes.length > 1"
      v-model="across"
      :label="t('complexity.view.across')"
      :options="axes"
      hide-label
    />
    <UiSwitch v-model="options.extremes" :label="t('complexity.view.extremes')" />
    <p class="grow muted small method">{{ t('complexity.view.method') }}</p>
  </div>
  <UiChartCard class="main" :chart="charts[0]" />
  <p v-if="notes.length > 0" class="muted small">{{ notes.join(' ') }}</p>
  <UiCard v-if="findings.length > 0" class="findings" :title="t('complexity.findings.title')">
    <ul class="figures">
      <li v-for="finding in findings" :key="finding">{{ finding }}</li>
    </ul>
  </UiCard>
  <div class="others">
    <UiChartCard :chart="charts[2]" />
    <UiChartCard :chart="charts[1]" />
  </div>
  <UiTableCard :table="sweepTable(measurements, words)" :exported="fullTable(measurements, words)" />
</template>

<style scoped>
.view {
  gap: var(--space-2) var(--space-4);
}
.method {
  min-width: 12rem;
  text-align: right;
}
.main {
  min-height: max(21rem, 52vh);
}
.findings {
  flex: none;
}
ul {
  display: grid;
  gap: var(--space-1);
  margin: 0;
  padding-left: var(--space-4);
  font-size: var(--text-sm);
}
.others {
  display: grid;
  flex: none;
  grid-template-columns: repeat(auto-fit, minmax(min(28rem, 100%), 1fr));
  grid-auto-rows: 23rem;
  gap: var(--space-3);
}
</style>
