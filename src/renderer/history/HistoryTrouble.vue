<script setup lang="ts">
import { DatabaseZap } from '@lucide/vue'
import { setHistoryAside } from '../../shared/history/runs.ts'
import type { Problem } from '../../shared/problem.ts'
import { call } from '../platform/connection.ts'
import { showToast } from '../platform/toasts.ts'
import { t } from '../platform/wording.ts'
import UiButton from '../ui/UiButton.vue'
import UiEmpty from '../ui/UiEmpty.vue'
import UiProblem from '../ui/UiProblem.vue'
import { useHistory } from './history-store.ts'
import { useReports } from './report/reports-store.ts'

defineProps<{ problem: Problem }>()
const history = useHistory()

async function setAside(): Promise<void> {
  showToast(t('history.setAsideDone', { path: await call(setHistoryAside, {}) }))
  useReports().forget()
}
</script>

<template>
  <UiEmpty :icon="DatabaseZap" :title="t('history.trouble')">
    <UiProblem :problem />
    <div class="row wrap">
      <UiButton @click="history.refresh">{{ t('history.retry') }}</UiButton>
      <UiButton v-if="problem.code === 'history-damaged' || problem.code === 'history-newer'" @click="setAside">{{
        t('history.setAside')
      }}</UiButton>
    </div>
  </UiEmpty>
</template>
