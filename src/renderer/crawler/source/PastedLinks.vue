<script setup lang="ts">
import { ClipboardList, X } from '@lucide/vue'
import { t } from '#renderer/shell/wording.ts'
import UiButton from '#renderer/ui/UiButton.vue'
import UiText from '#renderer/ui/UiText.vue'

const text = defineModel<string>({ required: true })

/** A text area takes seconds to lay out a long list, so that one is only counted. */
const maxEditable = 50_000

function paste(event: ClipboardEvent): void {
  const pasted = event.clipboardData?.getData('text') ?? ''
  if (pasted.length <= maxEditable || !(event.target instanceof HTMLTextAreaElement)) return
  event.preventDefault()
  const { value, selectionStart, selectionEnd } = event.target
  text.value = value.slice(0, selectionStart) + pasted + value.slice(selectionEnd)
}
</script>

<template>
  <div v-if="text.length > maxEditable" class="row small">
    <ClipboardList aria-hidden="true" />
    <p class="grow">{{ t('crawl.source.lines', { count: text.trim().split(/\r\n?|\n/).length }) }}</p>
    <UiButton small :icon="X" :label="t('crawl.source.clear')" @click="text = ''" />
  </div>
  <UiText
    v-else
    :model-value="text"
    :label="t('crawl.source.links')"
    :hint="t('crawl.source.formats')"
    placeholder="https://example.org/photo.jpg"
    :rows="6"
    mono
    @paste="paste"
    @update:model-value="text = $event ?? ''"
  />
</template>
