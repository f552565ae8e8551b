<script setup lang="ts">
import { X } from '@lucide/vue'
import { useEventListener } from '@vueuse/core'
import UiButton from '#renderer/ui/UiButton.vue'
import UiNotice from '#renderer/ui/UiNotice.vue'
import { commands } from '../connection.ts'
import { dismissErrors, dismissScreenToast, dismissToast, type Toast, toasts } from '../toasts.ts'
import { t, words } from '../wording.ts'

function onAttempt({ target, detail }: MouseEvent): void {
  if (detail > 1 || !(target instanceof Element) || target.closest('.toasts')) return
  if (target.closest('button, a')) dismissErrors()
  if (target.closest('nav a')) dismissScreenToast()
}
useEventListener('click', onAttempt, { capture: true })
useEventListener(['drop', 'input'], dismissErrors, { capture: true })
commands.on(dismissErrors)
commands.on(({ name }) => name === 'go' && dismissScreenToast())

function act(toast: Toast): void {
  dismissToast(toast)
  toast.action?.run()
}
</script>

<template>
  <div class="toasts" aria-live="polite">
    <UiNotice v-for="(toast, index) in toasts" :key="index" class="toast" :tone="toast.problem ? 'bad' : 'good'">
      <template v-if="toast.problem">{{ words.explain(toast.problem) }}</template>
      <template v-else>{{ toast.text }}</template>
      <template #actions>
        <UiButton v-if="toast.action" small @click="act(toast)">{{ toast.action.label }}</UiButton>
        <UiButton small variant="ghost" :icon="X" :label="t('ui.dismiss')" @click="dismissToast(toast)" />
      </template>
    </UiNotice>
  </div>
</template>

<style scoped>
.toasts {
  position: fixed;
  right: var(--space-4);
  bottom: 4.75rem;
  z-index: 40;
  display: grid;
  gap: var(--space-2);
  width: min(28rem, 80vw);
}
.toast {
  box-shadow: var(--shadow-high);
  pointer-events: auto;
}
</style>
