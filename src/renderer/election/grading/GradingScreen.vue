<script setup lang="ts">
import { ClipboardCheck } from '@lucide/vue'
import { computed } from 'vue'
import { t, words } from '#renderer/shell/wording.ts'
import UiChartCard from '#renderer/ui/chart/UiChartCard.vue'
import UiButton from '#renderer/ui/UiButton.vue'
import UiEmpty from '#renderer/ui/UiEmpty.vue'
import UiFacts from '#renderer/ui/UiFacts.vue'
import UiJobBar from '#renderer/ui/UiJobBar.vue'
import UiProblem from '#renderer/ui/UiProblem.vue'
import UiWorkbench from '#renderer/ui/UiWorkbench.vue'
import { countOf, hasCounts } from '#shared/election/verifier/grade.ts'
import { growthChart, tallies } from './grade-display.ts'
import GradeDetails from './GradeDetails.vue'
import GradeTable from './GradeTable.vue'
import { useGrading } from './grading.ts'
import GradingSetup from './GradingSetup.vue'

const grading = useGrading()
const { job } = grading

const startLabel = computed(() => t(grading.form.paths.length > 0 ? 'grading.start' : 'grading.startSample'))
const count = computed(() => {
  if (!job.result) return job.progress
  const { rows, total } = job.result
  return { done: rows.length - countOf(rows, 'ungraded'), total }
})
const chart = computed(() => grading.picked && hasCounts(grading.picked) && growthChart([grading.picked], words))
</script>

<template>
  <UiWorkbench>
    <template #setup><GradingSetup /></template>

    <UiProblem :problem="job.problem" />
    <template v-if="job.running || job.result">
      <UiFacts v-if="job.result" tiles :facts="tallies(job.result.rows, words)" />
      <GradeTable class="verdicts" />
      <UiChartCard v-if="chart" :chart />
    </template>
    <UiEmpty v-else :icon="ClipboardCheck" :title="t('grading.emptyTitle')">
      <p>{{ t('grading.emptyText') }}</p>
      <UiButton variant="primary" :disabled="!!grading.problem" @click="grading.start">{{ startLabel }}</UiButton>
    </UiEmpty>

    <template v-if="grading.picked" #details><GradeDetails :row="grading.picked" /></template>

    <template #footer>
      <UiJobBar
        :job
        :start-label
        :disabled="!!grading.problem"
        :fraction="count && count.done / count.total"
        :text="count && t('grading.progress', { done: count.done, count: count.total })"
        @start="grading.start"
      />
    </template>
  </UiWorkbench>
</template>

<style scoped>
.verdicts {
  flex: none;
  max-height: 55%;
}
</style>
