<script setup lang="ts">
import { useId } from 'vue'

defineProps<{ label: string; hint?: string; disabled?: boolean }>()
const on = defineModel<boolean>()
const id = useId()
</script>

<template>
  <div class="switch">
    <input :id v-model="on" type="checkbox" role="switch" :disabled :aria-describedby="hint && `${id}-hint`" />
    <label :for="id">{{ label }}</label>
    <p v-if="hint" :id="`${id}-hint`" class="muted">{{ hint }}</p>
  </div>
</template>

<style scoped>
.switch {
  display: grid;
  grid-template-columns: auto 1fr;
  align-items: center;
  column-gap: var(--space-2);
}
input {
  width: 2.1rem;
  height: 1.2rem;
  margin: 0;
  border-radius: 1rem;
  background: radial-gradient(circle, white 0.42rem, transparent 0.47rem) left / 1.2rem no-repeat var(--border-strong);
  appearance: none;
  cursor: pointer;
  transition: background 0.12s;
}
input:checked {
  background-color: var(--accent);
  background-position: right;
}
input:disabled {
  opacity: 0.45;
}
label {
  font-size: var(--text-sm);
  font-weight: 550;
}
p {
  grid-column: 2;
  font-size: var(--text-xs);
}
@media (forced-colors: active) {
  input {
    appearance: auto;
  }
}
</style>
