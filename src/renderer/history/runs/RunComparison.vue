<script setup lang="ts">
import { computed } from 'vue'
import { t, words } from '#renderer/shell/wording.ts'
import UiChartCard from '#renderer/ui/chart/UiChartCard.vue'
import UiTableCard from '#renderer/ui/table/UiTableCard.vue'
import UiNotice from '#renderer/ui/UiNotice.vue'
import type { Ending } from '#shared/contract.ts'
import type { Fact } from '#shared/view/fact.ts'
import type { TableSpec } from '#shared/view/table.ts'
import { withEnding } from '../describe-run.ts'
import { overlay } from '../overlay.ts'
import type { RunDescription } from '../run-view.ts'

const props = defineProps<{ runs: (RunDescription & { ending: Ending })[] }>()
const marked = computed(() =>
  props.runs.map(({ title, ending, charts }, index) => ({
    mark: String.fromCharCode(65 + index),
    name: withEnding(title, ending, words),
    charts,
  })),
)
const charts = computed(() => overlay(marked.value))

function table(title: string, factsOf: (run: RunDescription) => Fact[]): TableSpec<string> {
  const labels = new Set(props.runs.flatMap((run) => factsOf(run).map(({ label }) => label)))
  const columns = props.runs.map((run, index) => ({
    key: `run-${index}`,
    title: `${marked.value[index].mark} · ${marked.value[index].name}`,
    width: 1.4,
    value: (label: string) => factsOf(run).find((fact) => fact.label === label)?.value,
  }))
  return {
    title,
    rows: [...labels],
    columns: [{ key: 'label', title, width: 1.4, value: (label) => label }, ...columns],
  }
}
</script>

<template>
  <UiNotice v-if="charts.length === 0">{{ t('history.noCommonChart') }}</UiNotice>
  <div class="small">
    <p v-for="{ mark, name } in marked" :key="mark">
      <strong>{{ mark }}</strong> · {{ name }}
    </p>
  </div>
  <UiChartCard v-for="(chart, index) in charts" :key="`${index} ${chart.id}`" class="overlay" :chart />
  <UiTableCard :table="table(t('history.figures'), (run) => run.figures)" />
  <UiTableCard :table="table(t('history.settings'), (run) => run.settings)" />
</template>

<style scoped>
.overlay.overlay {
  min-height: 26rem;
}
</style>
