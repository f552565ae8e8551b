<script setup lang="ts">
import { FilePlus, Save, SaveAll, X } from '@lucide/vue'
import { shallowRef, useTemplateRef, watch } from 'vue'
import { onCommand } from '#renderer/shell/connection.ts'
import { showError } from '#renderer/shell/toasts.ts'
import { t } from '#renderer/shell/wording.ts'
import UiButton from '#renderer/ui/UiButton.vue'
import UiDialog from '#renderer/ui/UiDialog.vue'
import { useDocuments } from '../documents.ts'
import { isUnsaved, type SourceDocument } from './document.ts'
import TemplateChoices from './TemplateChoices.vue'

const documents = useDocuments()
const tabs = useTemplateRef('tabs')
const choosing = shallowRef(false)
const closing = shallowRef<SourceDocument>()

function save(options?: { elsewhere: boolean }): void {
  if (documents.active) documents.save(documents.active, options).catch(showError)
}
onCommand('save', save)

function askToClose(document: SourceDocument): void {
  if (!isUnsaved(document)) return documents.close(document)
  documents.show(document)
  closing.value = document
}

async function close(document: SourceDocument, { saving }: { saving: boolean }): Promise<void> {
  closing.value = undefined
  if (!saving || ((await documents.save(document)) && !isUnsaved(document))) documents.close(document)
}

watch(
  () => documents.active,
  () => tabs.value?.querySelector('.current')?.scrollIntoView({ block: 'nearest', inline: 'nearest' }),
  { flush: 'post' },
)
</script>

<template>
  <div class="row bar">
    <ul ref="tabs" class="grow" :aria-label="t('editor.files.open')">
      <li v-for="file in documents.all" :key="file.name" :class="{ current: file === documents.active }">
        <button
          type="button"
          class="row name"
          :title="file.path"
          :aria-current="file === documents.active"
          @click="documents.show(file)"
        >
          <span class="truncate">{{ file.name }}</span>
          <span v-if="isUnsaved(file)" class="dot" role="img" :aria-label="t('editor.files.unsaved')" />
        </button>
        <UiButton
          small
          variant="ghost"
          :icon="X"
          :label="t('editor.files.close', { name: file.name })"
          @click="askToClose(file)"
        />
      </li>
    </ul>
    <UiButton small :icon="FilePlus" @click="choosing = true">{{ t('editor.new.button') }}</UiButton>
    <template v-if="documents.active">
      <UiButton small variant="ghost" :icon="Save" :label="t('editor.files.save')" @click="save()" />
      <UiButton
        small
        variant="ghost"
        :icon="SaveAll"
        :label="t('editor.files.saveAs')"
        @click="save({ elsewhere: true })"
      />
    </template>
  </div>

  <UiDialog v-model:open="choosing" :title="t('editor.new.title')">
    <TemplateChoices @chosen="choosing = false" />
  </UiDialog>
  <UiDialog
    v-if="closing"
    :open="true"
    :title="t('editor.files.closeTitle', { name: closing.name })"
    @update:open="closing = undefined"
  >
    <div class="stack">
      <p>{{ t('editor.files.closeText') }}</p>
      <div class="row end">
        <UiButton @click="closing = undefined">{{ t('ui.cancel') }}</UiButton>
        <UiButton variant="danger" @click="close(closing, { saving: false })">{{ t('editor.files.discard') }}</UiButton>
        <UiButton variant="primary" @click="close(closing, { saving: true })">{{ t('editor.files.save') }}</UiButton>
      </div>
    </div>
  </UiDialog>
</template>

<style scoped>
.bar {
  flex: none;
  gap: var(--space-1);
  height: 2.7rem;
  padding-right: var(--space-2);
  border-bottom: 1px solid var(--border);
  background: var(--background);
}
ul {
  display: flex;
  align-self: stretch;
  margin: 0;
  padding: 0;
  overflow: auto hidden;
}
li {
  display: flex;
  flex: none;
  align-items: center;
  padding-right: var(--space-1);
  border-right: 1px solid var(--border);
  color: var(--text-muted);
}
.current {
  background: var(--surface);
  box-shadow: inset 0 -2px var(--accent);
  color: var(--text);
}
.name {
  align-self: stretch;
  max-width: 16rem;
  padding: 0 var(--space-1) 0 var(--space-3);
  border: 0;
  background: none;
  font-size: var(--text-sm);
  font-weight: 550;
  outline-offset: -4px;
}
.dot {
  flex: none;
  width: 0.55em;
  height: 0.55em;
  border-radius: 50%;
  background: var(--accent-text);
}
</style>
