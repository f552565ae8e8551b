<script setup lang="ts">
import { Play, Square } from '@lucide/vue'
import { t } from '#renderer/shell/wording.ts'
import type { JobStatus } from '#shared/contract.ts'
import UiButton from './UiButton.vue'
import UiProgress from './UiProgress.vue'

/** The footer of a screen that runs a job: start or cancel, progress, and a line of status. */
defineProps<{
  job: { status: JobStatus | 'idle'; running: boolean; cancel(): void }
  startLabel?: string
  fraction?: number
  /** In place of the job's own status. */
  statusText?: string
  text?: string
  disabled?: boolean
}>()
defineEmits<{ start: [] }>()
</script>

<template>
  <UiButton
    class="start"
    :variant="job.running ? 'danger' : 'primary'"
    :icon="job.running ? Square : Play"
    :disabled="disabled && !job.running"
    @click="job.running ? job.cancel() : $emit('start')"
  >
    {{ job.running ? t('ui.cancel') : (startLabel ?? t('ui.run')) }}
  </UiButton>
  <slot />
  <div class="grow meter">
    <p class="row small">
      <strong role="status">{{ statusText ?? t(`ui.status.${job.status}`) }}</strong>
      <span class="muted figures">{{ text }}</span>
    </p>
    <UiProgress
      :label="t('ui.progress')"
      :fraction="job.running ? fraction : job.status === 'done' ? 1 : (fraction ?? 0)"
    />
  </div>
  <slot name="end" />
</template>

<style scoped>
.start {
  min-width: 8rem;
}
.meter {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-1);
}
strong {
  flex: none;
  font-weight: 600;
}
</style>
