<script setup lang="ts">
import { computed } from 'vue'
import { t, words } from '#renderer/shell/wording.ts'
import UiChartCard from '#renderer/ui/chart/UiChartCard.vue'
import UiTableCard from '#renderer/ui/table/UiTableCard.vue'
import UiFacts from '#renderer/ui/UiFacts.vue'
import UiNotice from '#renderer/ui/UiNotice.vue'
import { hostOfUrl } from '#shared/lab/chart-parts.ts'
import type { ExperimentName, ExperimentResult } from '#shared/lab/experiments.ts'
import { type Finding, wordFinding } from '#shared/lab/findings.ts'
import { hostsTable, numbered } from '#shared/lab/host-views.ts'
import { exportTable, resultTable } from '#shared/lab/result-tables.ts'
import { toTableSpec, troubleTables } from '#shared/lab/tables.ts'
import type { Settings } from '#shared/lab/view.ts'
import { type ChartSpec, hasData } from '#shared/view/chart.ts'
import { experiments } from '../experiments/index.ts'

const props = defineProps<{
  name: ExperimentName
  run: ExperimentResult<ExperimentName>
  settings: Settings<ExperimentName>
  revealed: boolean
}>()

const experiment = computed(() => experiments[props.name])
const view = computed(() => ({
  settings: props.settings,
  words,
  truth: props.revealed ? props.run.truth : undefined,
}))

const figures = computed(() => experiment.value.figures(props.run, view.value))
/** Once a run has ended, an empty chart has nothing to wait for. */
const charts = computed(() =>
  experiment.value
    .charts(props.run, view.value)
    .map((row) => row.filter((chart) => props.run.summary.length === 0 || hasData(chart)))
    .filter((row) => row.length > 0),
)
const ownTables = computed(() => experiment.value.tables?.(props.run, view.value) ?? [])
const tableOf = (build: typeof resultTable): ReturnType<typeof toTableSpec> =>
  toTableSpec(t(`lab.${props.name}.table`), build(props.name, props.run, words.language), words)
const results = computed(() => tableOf(resultTable))
const exported = computed(() => tableOf(exportTable))
const trouble = computed(() => troubleTables(props.run, words))
const troubleFirst = computed(() => props.run.summary.length > 0 && props.run.downloads === 0)
const trueHosts = computed(() => {
  const { truth } = view.value
  const only = 'url' in props.run && hostOfUrl(truth, props.run.url)
  return truth && hostsTable(only ? [only] : numbered(truth.hosts), t('lab.trueHosts'), words)
})

const sentence = (finding: Finding): string => wordFinding(finding, words.language, words.rateUnit)
/** The first row fills what the window has left. */
function heightOf(row: ChartSpec[], index: number): string {
  const named = experiment.value.namesEveryRow ? Math.max(...row.map(({ y }) => y.categories?.length ?? 0)) : 0
  return `max(${index > 0 ? '24rem' : 'clamp(23rem, 100vh - 31rem, 36rem)'}, ${10 + 1.15 * named}rem)`
}
</script>

<template>
  <UiFacts :facts="figures" tiles />
  <section v-if="run.summary.length > 0" class="summary" :aria-label="t('lab.summary')">
    <p v-for="(finding, index) in run.summary" :key="index">{{ sentence(finding) }}</p>
  </section>
  <UiNotice v-if="run.notes.length > 0 || run.badLineCount > 0" tone="warning">
    <p v-for="(finding, index) in run.notes" :key="index">{{ sentence(finding) }}</p>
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
  <UiTableCard v-for="table in ownTables" :key="table.title" :table />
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
