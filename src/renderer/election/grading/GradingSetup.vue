<script setup lang="ts">
import { FilePlus, FolderPlus, X } from '@lucide/vue'
import { computed } from 'vue'
import { baseName, choosePaths } from '#renderer/shell/files.ts'
import { t, words } from '#renderer/shell/wording.ts'
import UiButton from '#renderer/ui/UiButton.vue'
import UiProblem from '#renderer/ui/UiProblem.vue'
import UiSection from '#renderer/ui/UiSection.vue'
import UiSelect from '#renderer/ui/UiSelect.vue'
import { builtInNames, titleOf } from '#shared/election/algorithm-choice.ts'
import { sourceExtensions } from '#shared/election/editor/documents.ts'
import { archiveExtensions } from '#shared/election/editor/submissions.ts'
import { gradeSettings as settings } from '#shared/election/verifier/grade.ts'
import SettingFields from '../editor/verify/SettingFields.vue'
import { useGrading } from './grading.ts'

const grading = useGrading()

const references = computed(() => [
  { value: undefined, label: t('verifier.settings.reference.placeholder') },
  ...builtInNames.map((value) => ({ value, label: titleOf(value, words) })),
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
    <SettingFields v-model="grading.form" :settings section="size" />
    <UiSelect v-model="grading.form.reference" :label="t('verifier.settings.reference.label')" :options="references" />
    <SettingFields v-model="grading.form" :settings section="faults" />
    <UiProblem :problem="grading.problem" />
  </UiSection>
  <UiSection :title="t('grading.perFile')" folded>
    <SettingFields v-model="grading.form" :settings section="draws" />
    <div class="pair"><SettingFields v-model="grading.form" :settings section="budgets" /></div>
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
