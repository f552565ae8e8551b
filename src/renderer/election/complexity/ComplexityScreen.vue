<script setup lang="ts">
import { computed } from 'vue'
import { t, words } from '../../platform/wording.ts'
import UiJobBar from '../../ui/UiJobBar.vue'
import UiNotice from '../../ui/UiNotice.vue'
import UiProblem from '../../ui/UiProblem.vue'
import UiWorkbench from '../../ui/UiWorkbench.vue'
import { messagesIn, runsIn } from './findings.ts'
import { useComplexity } from './store.ts'
import SweepResults from './SweepResults.vue'
import SweepSetup from './SweepSetup.vue'

const store = useComplexity()
const { job } = store

const problem = computed(() => (Object.keys(store.listErrors).length > 0 ? undefined : (store.problem ?? job.problem)))
const status = computed(() => {
  const rows = store.measurements?.rows ?? []
  if (rows.length === 0) return ''
  const totals = t('complexity.totals', { count: runsIn(rows), messages: messagesIn(rows) })
  return job.result ? `${totals} · ${words.seconds(job.result.seconds)}` : totals
})
</script>

<template>
  <UiWorkbench>
    <template #setup><SweepSetup /></template>
    <UiProblem :problem />
    <UiNotice v-if="job.status === 'cancelled' || job.result?.complete === false">{{
      t('complexity.partial')
    }}</UiNotice>
    <SweepResults v-if="store.measurements" :measurements="store.measurements" />
    <template #footer>
      <UiJobBar
        :job
        :start-label="t('complexity.start')"
        :fraction="job.progress?.fraction"
        :text="status"
        :disabled="!!store.problem"
        @start="store.run()"
      />
    </template>
  </UiWorkbench>
</template>
