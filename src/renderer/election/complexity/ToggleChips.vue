<script setup lang="ts" generic="Value">
import { Check } from '@lucide/vue'
import type { Option } from '#renderer/ui/option.ts'

/** Any number of the options, which stay in the options' order. */
const { options, keyOf = String } = defineProps<{
  label: string
  options: readonly Option<Value>[]
  error?: string
  keyOf?: (value: Value) => string
}>()
const chosen = defineModel<Value[]>({ required: true })

const isChosen = (value: Value): boolean => chosen.value.some((other) => keyOf(other) === keyOf(value))

function toggle(toggled: Value): void {
  const values = options.map(({ value }) => value)
  chosen.value = values.filter((value) => isChosen(value) !== (keyOf(value) === keyOf(toggled)))
}
</script>

<template>
  <fieldset>
    <legend>{{ label }}</legend>
    <div class="chips">
      <label v-for="{ value, label: name } in options" :key="keyOf(value)" :title="name">
        <input type="checkbox" :checked="isChosen(value)" @change="toggle(value)" />
        <Check aria-hidden="true" />
        <span class="truncate">{{ name }}</span>
      </label>
    </div>
    <p v-if="error" class="error">{{ error }}</p>
  </fieldset>
</template>

<style scoped>
.error {
  margin-top: var(--space-1);
  color: var(--bad);
  font-size: var(--text-xs);
}
.chips {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-1);
}
label {
  position: relative;
  display: flex;
  align-items: center;
  gap: var(--space-1);
  max-width: 100%;
  padding: 0.2rem var(--space-2);
  border: 1px solid var(--border-strong);
  border-radius: var(--radius);
  color: var(--text-muted);
  font-size: var(--text-sm);
}
input {
  position: absolute;
  inset: 0;
  z-index: 1;
  width: 100%;
  height: 100%;
  margin: 0;
  opacity: 0;
  cursor: pointer;
}
label svg {
  opacity: 0.2;
}
label:has(:checked) {
  border-color: var(--accent);
  background: var(--accent-soft);
  color: var(--accent-text);
}
label:has(:checked) svg {
  opacity: 1;
}
label:has(:focus-visible) {
  outline: 2px solid var(--accent);
  outline-offset: 1px;
}
</style>
