<script setup lang="ts">
import { DatabaseZap } from '@lucide/vue'
import { call } from '#renderer/shell/connection.ts'
import { showToast } from '#renderer/shell/toasts.ts'
import { t } from '#renderer/shell/wording.ts'
import UiButton from '#renderer/ui/UiButton.vue'
import UiEmpty from '#renderer/ui/UiEmpty.vue'
import UiProblem from '#renderer/ui/UiProblem.vue'
import { setHistoryAside } from '#shared/history/runs.ts'
import type { Problem } from '#shared/problem.ts'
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
