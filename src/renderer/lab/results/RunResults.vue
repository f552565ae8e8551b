<script setup lang="ts">
import { computed } from 'vue'
import { t, words } from '#renderer/shell/wording.ts'
import UiChartCard from '#renderer/ui/chart/UiChartCard.vue'
import UiTableCard from '#renderer/ui/table/UiTableCard.vue'
import UiFacts from '#renderer/ui/UiFacts.vue'
import UiNotice from '#renderer/ui/UiNotice.vue'
import type { Experiment } from '#shared/lab/experiment.ts'
import type { Run } from '#shared/lab/run.ts'
import type { RunSettings } from '#shared/lab/settings.ts'
import { View } from '#shared/lab/view.ts'
import { type ChartSpec, hasData } from '#shared/view/chart.ts'
import { troubleTables } from '../describe-run.ts'
import { hostsTable, numbered } from '../testbed/host-views.ts'

const { experiment, run, settings, revealed } = defineProps<{
  experiment: Experiment
  run: Run
  settings: RunSettings
  revealed: boolean
}>()

const view = computed(() => new View(experiment.name, settings, words, revealed ? run.truth : undefined))
const figures = computed(() => experiment.view.figures(run, view.value))
/** Once a run has ended, an empty chart has nothing to wait for. */
const charts = computed(() =>
  experiment.view
    .charts(run, view.value)
    .map((row) => row.filter((chart) => run.summary.length === 0 || hasData(chart)))
    .filter((row) => row.length > 0),
)
const moreTables = computed(() => experiment.view.moreTables?.(run, view.value) ?? [])
const results = computed(() => experiment.view.table(run, view.value))
const exported = computed(() => experiment.view.exported?.(run, view.value))
const trouble = computed(() => troubleTables(run, words))
const troubleFirst = computed(() => run.summary.length > 0 && run.downloads === 0)
const trueHosts = computed(() => {
  const { truth, trueHost } = view.value
  const only = run.url && trueHost(run.url)
  const hosts = numbered(truth?.hosts ?? []).filter(({ host }) => !only || host === only.host)
  return truth && hostsTable(hosts, t('lab.trueHosts'), words)
})

/** The first row fills what the window has left. */
function heightOf(row: ChartSpec[], index: number): string {
  const named = experiment.view.namesEveryRow ? Math.max(...row.map(({ y }) => y.categories?.length ?? 0)) : 0
  return `max(${index > 0 ? '24rem' : 'clamp(23rem, 100vh - 31rem, 36rem)'}, ${10 + 1.15 * named}rem)`
}
</script>

<template>
  <UiFacts :facts="figures" tiles />
  <section v-if="run.summary.length > 0" class="summary" :aria-label="t('lab.summary')">
    <p v-for="(finding, index) in run.summary" :key="index">{{ view.sentence(finding) }}</p>
  </section>
  <UiNotice v-if="run.notes.length > 0 || run.badLineCount > 0" tone="warning">
    <p v-for="(finding, index) in run.notes" :key="index">{{ view.sentence(finding) }}</p>
    <p v-if="run.badLineCount > 0">{{ t('lab.badLineNote', { count: run.badLineCount }) }}</p>
  </UiNotice>
  <UiTableCard v-for="table in troubleFirst ? trouble : []" :key="table.title" :table />
  <div v-for="(row, index) in charts" :key="index" class="charts">
    <UiChartCard
      v-for="chart in row"
      :key="chart.id"
      :chart
      :class="{ third: row.length > 2 }"
      :style="{ minHeight: heightOf(row, index) }"
    />
  </div>
  <UiTableCard v-for="table in moreTables" :key="table.title" :table />
  <UiTableCard :table="results" :exported />
  <UiTableCard v-if="trueHosts" :table="trueHosts" />
  <UiTableCard v-for="table in troubleFirst ? [] : trouble" :key="table.title" :table />
</template>

<style scoped>
.summary {
  padding: var(--space-2) var(--space-4);
  border-left: 3px solid var(--accent);
  border-radius: var(--radius-sm) var(--radius) var(--radius) var(--radius-sm);
  background: var(--accent-soft);
}
.summary p:first-child {
  font-weight: 600;
}
.charts {
  display: flex;
  flex: 1 0 auto;
  flex-wrap: wrap;
  gap: var(--space-3);
}
.charts > .chart-card {
  flex: 1 1 23rem;
}
.charts > .third {
  flex-basis: 15rem;
}
</style>
