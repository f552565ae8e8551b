<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { showError } from '#renderer/shell/toasts.ts'
import UiWorkbench from '#renderer/ui/UiWorkbench.vue'
import type { Draft } from '#shared/history/draft.ts'
import { useHistory } from '../history-store.ts'
import HistoryTrouble from '../HistoryTrouble.vue'
import ReportEditor from './ReportEditor.vue'
import { useReports } from './reports-store.ts'

const history = useHistory()
const reports = useReports()
history.keepCaptioned()

const isOpen = ref(false)
const draft = computed((): Draft | undefined => reports.all[reports.shownId])
watch(
  // Again when another window has erased the report on show.
  () => !!history.all && !history.problem && !(isOpen.value && draft.value),
  (isDue) => isDue && reports.open().then(() => (isOpen.value = true), showError),
  { immediate: true },
)
</script>

<template>
  <UiWorkbench v-if="history.problem"><HistoryTrouble :problem="history.problem" /></UiWorkbench>
  <ReportEditor v-else-if="isOpen && draft" :key="reports.shownId" :draft />
</template>
