<script setup lang="ts" generic="Value">
import { useId } from 'vue'
import type { Option } from './option.ts'

defineProps<{
  label: string
  options: readonly Option<Value>[]
  hint?: string
  hideLabel?: boolean
  disabled?: boolean
}>()
const chosen = defineModel<Value>({ required: true })
const name = useId()
</script>

<template>
  <fieldset :disabled>
    <legend :class="{ 'visually-hidden': hideLabel }">{{ label }}</legend>
    <div class="segments">
      <label v-for="(option, index) in options" :key="index">
        <input v-model="chosen" type="radio" :name :value="option.value" :disabled="option.disabled" />
        <component :is="option.icon" v-if="option.icon" aria-hidden="true" />
        {{ option.label }}
      </label>
    </div>
    <p v-if="hint" class="muted">{{ hint }}</p>
  </fieldset>
</template>

<style scoped>
.segments {
  display: flex;
  flex-wrap: wrap;
  gap: 2px;
  padding: 2px;
  border-radius: var(--radius);
  background: var(--sunken);
}
label {
  position: relative;
  display: flex;
  flex: auto;
  align-items: center;
  justify-content: center;
  gap: 0.4em;
  min-height: calc(var(--control) - 4px);
  padding: 0 var(--space-2);
  border-radius: calc(var(--radius) - 2px);
  color: var(--text-muted);
  font-size: var(--text-sm);
  font-weight: 550;
  white-space: nowrap;
}
input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  margin: 0;
  border-radius: inherit;
  appearance: none;
  cursor: pointer;
  outline-offset: 0;
}
label:has(:checked) {
  background: var(--surface);
  box-shadow:
    var(--shadow),
    0 0 0 1px var(--border);
  color: var(--accent-text);
}
label:has(:disabled) {
  opacity: 0.55;
}
p {
  margin-top: var(--space-1);
  font-size: var(--text-xs);
}
</style>
