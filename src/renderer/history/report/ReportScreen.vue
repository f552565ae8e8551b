<script setup lang="ts">
import { watchEffect } from 'vue'
import { showError } from '../../platform/toasts.ts'
import UiWorkbench from '../../ui/UiWorkbench.vue'
import { useHistory } from '../history-store.ts'
import HistoryTrouble from '../HistoryTrouble.vue'
import { useDraft } from './draft-store.ts'
import ReportEditor from './ReportEditor.vue'

const history = useHistory()
const draft = useDraft()

watchEffect(() => {
  if (history.entries && !history.problem) draft.load().catch(showError)
})
</script>

<template>
  <UiWorkbench v-if="history.problem"><HistoryTrouble :problem="history.problem" /></UiWorkbench>
  <ReportEditor v-else-if="draft.isLoaded" />
</template>
