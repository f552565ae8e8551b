<script setup lang="ts">
import { computed } from 'vue'
import { t, words } from '#renderer/shell/wording.ts'
import UiChartCard from '#renderer/ui/chart/UiChartCard.vue'
import UiCard from '#renderer/ui/UiCard.vue'
import UiNotice from '#renderer/ui/UiNotice.vue'
import { titleOf } from '#shared/election/algorithm-choice.ts'
import { describeOutcome, outcomeTone } from '#shared/election/outcome.ts'
import type { RunResult } from '#shared/election/run.ts'
import { messagesBesideTheory } from './charts.ts'
import CountsTable from './CountsTable.vue'
import VerdictBadges from './VerdictBadges.vue'

const { result } = defineProps<{ result: RunResult }>()
const chart = computed(() => messagesBesideTheory(result, words))
</script>

<template>
  <div class="stack large">
    <UiCard :title="t('player.runTitle', { name: titleOf(result.scenario.algorithm, words), size: result.size })">
      <template #actions><VerdictBadges :result /></template>
      <div class="stack">
        <UiNotice :tone="outcomeTone(result)">{{ describeOutcome(result, words) }}</UiNotice>
        <CountsTable :result :counts="result" />
      </div>
    </UiCard>
    <UiChartCard v-if="chart" class="chart" :chart />
  </div>
</template>

<style scoped>
.large > * {
  flex: none;
}
.large > .chart {
  flex: 1 0 15rem;
}
</style>
