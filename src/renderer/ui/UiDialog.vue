<script setup lang="ts">
import { X } from '@lucide/vue'
import { useId, useTemplateRef, watchPostEffect } from 'vue'
import { t } from '#renderer/shell/wording.ts'
import UiButton from './UiButton.vue'

defineProps<{ title: string; wide?: boolean }>()
const open = defineModel<boolean>('open', { required: true })
const dialog = useTemplateRef('dialog')
const titleId = useId()

watchPostEffect(() => dialog.value?.showModal())
</script>

<template>
  <dialog v-if="open" ref="dialog" :class="{ wide }" :aria-labelledby="titleId" @close="open = false">
    <h2 :id="titleId">{{ title }}</h2>
    <slot />
    <!-- Last, so that focus starts in the content; closing natively gives focus back to the opener. -->
    <UiButton class="close" small variant="ghost" :icon="X" :label="t('ui.close')" @click="dialog?.close()" />
  </dialog>
</template>

<style scoped>
dialog {
  width: 36rem;
  padding: var(--space-5);
  border: 1px solid var(--border);
  border-radius: var(--radius-lg);
  background: var(--surface);
  box-shadow: var(--shadow-high);
  color: inherit;
}
dialog::backdrop {
  background: rgb(8 12 24 / 55%);
}
.wide {
  width: 64rem;
}
h2 {
  margin: 0 var(--space-6) var(--space-3) 0;
  font-size: var(--text-lg);
}
.close {
  position: absolute;
  top: var(--space-4);
  right: var(--space-4);
}
</style>
