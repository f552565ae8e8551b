<script setup lang="ts">
import { ChevronRight } from '@lucide/vue'
import type { Fact } from '#shared/view/fact.ts'

/** A group in a side panel. With `folded` it starts closed, and names the `changed` settings that it hides. */
defineProps<{ title: string; folded?: boolean; changed?: Fact[] }>()
</script>

<template>
  <component :is="folded ? 'details' : 'section'" class="section">
    <component :is="folded ? 'summary' : 'header'" class="head">
      <h2>{{ title }}</h2>
      <slot name="actions" />
      <ChevronRight v-if="folded" class="chevron" aria-hidden="true" />
      <span v-for="{ label, value } in changed" :key="label" class="changed small">
        {{ label }} <strong>{{ value }}</strong>
      </span>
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
summary.head {
  flex-wrap: wrap;
  row-gap: 0;
}
.changed {
  flex-basis: 100%;
  color: var(--accent-text);
}
[open] .changed {
  display: none;
}
[open] > .head .chevron {
  rotate: 90deg;
}
.body {
  margin-top: var(--space-2);
}
</style>
