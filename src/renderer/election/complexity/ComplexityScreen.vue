<script setup lang="ts">
import { ChartSpline } from '@lucide/vue'
import { computed } from 'vue'
import { t, words } from '#renderer/shell/wording.ts'
import UiEmpty from '#renderer/ui/UiEmpty.vue'
import UiJobBar from '#renderer/ui/UiJobBar.vue'
import UiNotice from '#renderer/ui/UiNotice.vue'
import UiProblem from '#renderer/ui/UiProblem.vue'
import UiWorkbench from '#renderer/ui/UiWorkbench.vue'
import { sweepSettings } from '#shared/election/sweep.ts'
import { withLabel } from '#shared/settings/display.ts'
import { useUndoKeys } from '../common/undo.ts'
import { totalsOf } from './findings.ts'
import { useComplexity } from './store.ts'
import SweepResults from './SweepResults.vue'
import SweepSetup from './SweepSetup.vue'

const store = useComplexity()
const { job } = store
useUndoKeys(store.changes)

const problem = computed(() => {
  const found = Object.keys(store.listErrors).length > 0 ? undefined : (store.problem ?? job.problem)
  return found && withLabel(found, sweepSettings, words)
})
const partial = computed(() => (job.result ? !job.result.complete : job.status === 'cancelled'))
const status = computed(() => {
  const rows = store.measurements?.rows ?? []
  if (rows.length === 0) return ''
  const totals = totalsOf(rows, words)
  return job.result ? `${totals} · ${words.seconds(job.result.seconds)}` : totals
})
</script>

<template>
  <UiWorkbench>
    <template #setup><SweepSetup /></template>
    <UiProblem :problem />
    <UiNotice v-if="partial">{{ t('complexity.partial') }}</UiNotice>
    <SweepResults v-if="store.measurements" :measurements="store.measurements" />
    <UiEmpty v-else :icon="ChartSpline" :title="t('complexity.empty.title')"
      ><p>{{ t('complexity.empty.text') }}</p></UiEmpty
    >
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
