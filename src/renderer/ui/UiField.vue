<script setup lang="ts">
import { computed, useId } from 'vue'

export interface FieldProps {
  label: string
  hint?: string
  /** Replaces the hint, and marks the control as invalid. */
  error?: string
  hideLabel?: boolean
  disabled?: boolean
}

const props = defineProps<FieldProps>()
const id = useId()
const note = computed(() => props.error ?? props.hint)
const control = computed(() => ({
  id,
  disabled: props.disabled,
  'aria-invalid': !!props.error,
  'aria-describedby': note.value && `${id}-note`,
}))
</script>

<template>
  <div class="field">
    <label :for="id" :class="{ 'visually-hidden': hideLabel }">{{ label }}</label>
    <slot :control />
    <p v-if="note" :id="`${id}-note`" :class="{ error }">{{ note }}</p>
  </div>
</template>

<style scoped>
.field {
  position: relative;
  display: flex;
  flex-direction: column;
  gap: var(--space-1);
  min-width: 0;
}
label {
  font-size: var(--text-sm);
  font-weight: 550;
}
p {
  color: var(--text-muted);
  font-size: var(--text-xs);
}
p.error {
  color: var(--bad);
}
</style>
