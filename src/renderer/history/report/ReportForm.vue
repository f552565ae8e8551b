<script setup lang="ts">
import { t, words } from '#renderer/shell/wording.ts'
import UiSection from '#renderer/ui/UiSection.vue'
import UiSegmented from '#renderer/ui/UiSegmented.vue'
import UiSelect from '#renderer/ui/UiSelect.vue'
import UiSwitch from '#renderer/ui/UiSwitch.vue'
import UiText from '#renderer/ui/UiText.vue'
import type { Draft } from '#shared/history/draft.ts'

const draft = defineModel<Draft>('draft', { required: true })
const languages = [
  { value: 'fr', label: 'Français' },
  { value: 'en', label: 'English' },
] as const
const rowCounts = [5, 10, 20, 50, 200, 1000]
</script>

<template>
  <UiSection :title="t('report.cover')">
    <UiText v-model="draft.title" :label="t('report.reportTitle')" :placeholder="t('report.defaultTitle')" />
    <UiText v-model="draft.authors" :label="t('report.authors')" />
    <UiText v-model="draft.course" :label="t('report.course')" />
    <UiSegmented
      :model-value="draft.language ?? words.language"
      :label="t('report.language')"
      :options="languages"
      @update:model-value="draft.language = $event"
    />
  </UiSection>
  <UiSection :title="t('report.text')">
    <UiText v-model="draft.introduction" :rows="4" :label="t('report.introduction')" />
    <UiText v-model="draft.conclusion" :rows="4" :label="t('report.conclusion')" />
  </UiSection>
  <UiSection :title="t('report.layout')" folded>
    <UiSelect
      v-model="draft.tableRows"
      :label="t('report.tableRows')"
      :options="rowCounts.map((value) => ({ value, label: words.number(value) }))"
    />
    <UiSwitch v-model="draft.compare" :label="t('report.compare')" />
  </UiSection>
</template>
