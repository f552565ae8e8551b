<script setup lang="ts">
import { ChevronRight } from '@lucide/vue'

/** A group in a side panel. With `folded` it starts closed and can be opened. */
defineProps<{ title: string; folded?: boolean }>()
</script>

<template>
  <component :is="folded ? 'details' : 'section'" class="section">
    <component :is="folded ? 'summary' : 'header'" class="head">
      <h2>{{ title }}</h2>
      <slot name="actions" />
      <ChevronRight v-if="folded" class="chevron" aria-hidden="true" />
    </component>
    <div class="stack body"><slot /></div>
  </component>
</template>

<style scoped>
.section {
  flex: none;
  padding: var(--space-3) var(--space-4);
  border-bottom: 1px solid var(--border);
}
.section:last-child {
  border-bottom: 0;
}
.head {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  border-radius: var(--radius-sm);
  color: var(--text-muted);
  list-style: none;
}
h2 {
  flex: 1;
  font-size: var(--text-xs);
  letter-spacing: 0.05em;
  text-transform: uppercase;
}
[open] > .head .chevron {
  rotate: 90deg;
}
.body {
  margin-top: var(--space-2);
}
</style>
