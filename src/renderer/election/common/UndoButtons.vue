<script setup lang="ts">
import { Redo2, Undo2 } from '@lucide/vue'
import { t } from '#renderer/shell/wording.ts'
import UiButton from '#renderer/ui/UiButton.vue'
import type { Undo } from './undo.ts'

defineProps<{ changes: Undo }>()
</script>

<template>
  <div class="buttons">
    <UiButton
      small
      repeats
      variant="ghost"
      :icon="Undo2"
      :label="t('player.changes.undo')"
      :disabled="!changes.canUndo"
      @click="changes.undo"
    />
    <UiButton
      small
      repeats
      variant="ghost"
      :icon="Redo2"
      :label="t('player.changes.redo')"
      :disabled="!changes.canRedo"
      @click="changes.redo"
    />
  </div>
</template>

<style scoped>
.buttons {
  display: flex;
  margin-block: calc(-1 * var(--space-2));
}
</style>
