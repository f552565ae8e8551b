<script setup lang="ts">
import { t } from '#renderer/shell/wording.ts'
import UiButton from '#renderer/ui/UiButton.vue'
import UiNotice from '#renderer/ui/UiNotice.vue'
import { useDocuments } from '../documents.ts'
import type { SourceDocument } from './document.ts'

/** What happened to a file outside the editor, and the ways out. */
const props = defineProps<{ file: SourceDocument }>()
const documents = useDocuments()

function settle(text?: string): void {
  const { file } = props
  Object.assign(file, { text: text ?? file.outside, base: file.outside, outside: undefined })
}

const ways = {
  mine(): Promise<boolean> {
    settle(props.file.text)
    return documents.save(props.file)
  },
  theirs: (): void => settle(),
  both(): Promise<void> {
    const { name, text, mayRun } = props.file
    settle()
    return documents.create({ name, text, mayRun, base: '' })
  },
}
</script>

<template>
  <UiNotice v-if="file.outside !== undefined" tone="warning" role="alert">
    <div class="row wrap">
      <p class="message">{{ t('editor.outside.changed', { name: file.name }) }}</p>
      <UiButton v-for="(take, way) in ways" :key="way" small @click="take">{{ t(`editor.outside.${way}`) }}</UiButton>
    </div>
  </UiNotice>
  <UiNotice v-else-if="file.missing" tone="warning" role="alert">
    {{ t('editor.outside.missing', { path: file.path ?? file.name }) }}
  </UiNotice>
</template>

<style scoped>
.message {
  flex: 1 0 100%;
}
</style>
