<script setup lang="ts">
import { Copy, Plus, Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import { t } from '#renderer/shell/wording.ts'
import UiButton from '#renderer/ui/UiButton.vue'
import UiSection from '#renderer/ui/UiSection.vue'
import UiSelect from '#renderer/ui/UiSelect.vue'
import type { Draft } from '#shared/history/draft.ts'
import { numberRepeats } from '../run-labels.ts'
import { titleOf, useReports } from './reports-store.ts'

defineProps<{ draft: Draft }>()
const reports = useReports()
const options = computed(() => {
  const labels = numberRepeats(reports.live.map(([, draft]) => titleOf(draft)))
  return reports.live.map(([value], index) => ({ value, label: labels[index] }))
})
</script>

<template>
  <UiSection :title="t('report.reports')">
    <UiSelect
      :model-value="reports.shownId"
      hide-label
      :label="t('report.shown')"
      :options
      @update:model-value="reports.show"
    />
    <div class="row">
      <UiButton small class="new" :icon="Plus" @click="reports.create()">{{ t('report.new') }}</UiButton>
      <UiButton small :icon="Copy" :label="t('report.duplicate')" @click="reports.duplicate(draft)" />
      <UiButton
        small
        variant="danger"
        :icon="Trash2"
        :label="t('report.delete')"
        :disabled="draft.deletedAt !== undefined"
        @click="reports.remove(reports.shownId)"
      />
    </div>
  </UiSection>
</template>

<style scoped>
.new.new {
  flex: 1;
}
</style>
