<script setup lang="ts">
import type { Fact } from '#shared/view/fact.ts'

/** Labelled values: a list, or with `tiles` a row of headline figures. */
defineProps<{ facts: readonly Fact[]; tiles?: boolean }>()
</script>

<template>
  <dl :class="tiles ? 'tiles' : 'list'">
    <div v-for="(fact, index) in facts" :key="index" :class="fact.tone && `tone-${fact.tone}`">
      <dt>{{ fact.label }}</dt>
      <dd class="figures">
        {{ fact.value }}
        <small v-if="fact.note">{{ fact.note }}</small>
      </dd>
    </div>
  </dl>
</template>

<style scoped>
dl {
  --tone: var(--text);
  flex: none;
}
dt,
small {
  color: var(--text-muted);
  font-size: var(--text-sm);
}
dd {
  color: var(--tone);
  font-weight: 600;
  overflow-wrap: anywhere;
}
small {
  display: block;
  font-size: var(--text-xs);
  font-weight: 400;
}
.list > div {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  gap: var(--space-3);
  padding: 0.2rem 0;
}
.list dt {
  flex: none;
  max-width: 60%;
}
.list dd {
  font-size: var(--text-sm);
  text-align: right;
}
.tiles {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(7rem, 1fr));
  gap: var(--space-2);
}
.tiles > div {
  padding: var(--space-2) var(--space-3);
  border: 1px solid var(--border);
  border-radius: var(--radius-lg);
  background: var(--surface);
  container-type: inline-size;
}
.tiles dt {
  font-size: var(--text-xs);
}
.tiles dd {
  /* Shrinks, so that a rate and its unit stay on one line. */
  font-size: clamp(1rem, 17cqi, 1.25rem);
  letter-spacing: -0.02em;
}
.tiles small {
  letter-spacing: 0;
}
</style>
