<script setup lang="ts">
import { Download } from '@lucide/vue'
import { computed } from 'vue'
import { baseName, choosePath, safeFileName } from '#renderer/shell/files.ts'
import { useJob } from '#renderer/shell/jobs.ts'
import { showProblem, showToast } from '#renderer/shell/toasts.ts'
import { t, words } from '#renderer/shell/wording.ts'
import UiButton from '#renderer/ui/UiButton.vue'
import UiSelect from '#renderer/ui/UiSelect.vue'
import { exportJob, type UrlStatus } from '#shared/crawler/results.ts'
import { statusLabel } from '#shared/crawler/view.ts'

const props = defineProps<{ folder: string; discarded?: boolean }>()
const status = defineModel<UrlStatus | undefined>({ required: true })
const exporting = useJob(exportJob, { keep: false })

const filters = computed(() => [
  { value: undefined, label: t('crawl.results.all') },
  ...(['saved', 'failed', 'skipped', 'pending'] as const).map((value) => ({
    value,
    label: statusLabel(value, words, props.discarded),
  })),
])

async function save(): Promise<void> {
  const suggestedName = safeFileName(t('crawl.results.title'), 'csv')
  const path = await choosePath({ kind: 'save', title: t('crawl.actions.export'), extensions: ['csv'], suggestedName })
  if (!path) return
  const { result, problem } = await exporting.start({
    folder: props.folder,
    status: status.value,
    path,
    language: words.language,
  })
  if (problem) showProblem(problem)
  else if (result) showToast(t('crawl.actions.exported', { count: result.rows, name: baseName(path) }))
}
</script>

<template>
  <div class="row bar small">
    <UiSelect v-model="status" :label="t('crawl.results.show')" hide-label :options="filters" />
    <UiButton
      small
      variant="ghost"
      :icon="Download"
      :label="t('crawl.actions.export')"
      :disabled="exporting.running"
      @click="save"
      >CSV</UiButton
    >
  </div>
</template>

<style scoped>
.bar {
  --control: 1.9rem;
  justify-content: space-between;
  padding: var(--space-2) var(--space-2) 0 var(--space-3);
}
</style>
