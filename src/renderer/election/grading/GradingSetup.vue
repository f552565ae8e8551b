<script setup lang="ts">
import { FilePlus, FolderPlus, X } from '@lucide/vue'
import { computed } from 'vue'
import { baseName, choosePaths } from '#renderer/shell/files.ts'
import { t } from '#renderer/shell/wording.ts'
import UiButton from '#renderer/ui/UiButton.vue'
import UiNumber from '#renderer/ui/UiNumber.vue'
import UiProblem from '#renderer/ui/UiProblem.vue'
import UiSection from '#renderer/ui/UiSection.vue'
import UiSelect from '#renderer/ui/UiSelect.vue'
import UiSwitch from '#renderer/ui/UiSwitch.vue'
import { builtInNames } from '#shared/election/algorithm-choice.ts'
import { sourceExtensions } from '#shared/election/editor/documents.ts'
import { archiveExtensions } from '#shared/election/editor/submissions.ts'
import { titleOfChoice } from '../common/algorithm-options.ts'
import SearchBudgets from '../editor/verify/SearchBudgets.vue'
import { useGrading } from './grading.ts'

const grading = useGrading()

const references = computed(() => [
  { value: undefined, label: t('grading.automatic') },
  ...builtInNames.map((value) => ({ value, label: titleOfChoice(value) })),
])

async function choose(kind: 'file' | 'folder'): Promise<void> {
  const extensions = kind === 'file' ? [...sourceExtensions, ...archiveExtensions] : []
  grading.add(await choosePaths({ kind, extensions, multiple: true, title: t('grading.submissions') }))
}
</script>

<template>
  <UiSection :title="t('grading.submissions')">
    <ul v-if="grading.form.paths.length > 0" :aria-label="t('grading.submissions')">
      <li v-for="path in grading.form.paths" :key="path" class="row small">
        <span class="grow name" :title="path">{{ baseName(path) }}</span>
        <UiButton
          small
          variant="ghost"
          :icon="X"
          :label="t('grading.remove', { name: baseName(path) })"
          @click="grading.remove(path)"
        />
      </li>
    </ul>
    <UiButton :icon="FilePlus" @click="choose('file')">{{ t('grading.addFiles') }}</UiButton>
    <UiButton :icon="FolderPlus" @click="choose('folder')">{{ t('grading.addFolder') }}</UiButton>
    <p class="muted small">{{ t('grading.dropHint') }}</p>
  </UiSection>
  <UiSection :title="t('grading.criteria')">
    <UiNumber v-model="grading.form.maxSize" :label="t('grading.maxSize')" :min="2" :max="8" />
    <UiSelect v-model="grading.form.reference" :label="t('grading.reference')" :options="references" />
    <UiSwitch v-model="grading.form.fifo" :label="t('editor.fifo')" />
    <UiProblem :problem="grading.problem" />
  </UiSection>
  <UiSection :title="t('grading.perFile')" folded>
    <SearchBudgets
      v-model:tags="grading.form.tags"
      v-model:seconds="grading.form.seconds"
      v-model:megabytes="grading.form.megabytes"
    />
  </UiSection>
</template>

<style scoped>
ul {
  max-height: 12rem;
  margin: 0;
  padding: 0 0 0 var(--space-2);
  overflow: auto;
  border-radius: var(--radius);
  background: var(--sunken);
}
.name {
  padding: var(--space-1) 0;
  overflow-wrap: anywhere;
}
</style>
