<script setup lang="ts">
import type { Tone } from '#shared/view/fact.ts'
import { toneIcons } from './tone.ts'

const { tone = 'info' } = defineProps<{ tone?: Tone }>()
</script>

<template>
  <div :class="['notice', `tone-${tone}`]" :role="tone === 'bad' ? 'alert' : undefined">
    <component :is="toneIcons[tone]" class="sign" aria-hidden="true" />
    <div class="text"><slot /></div>
    <slot name="actions" />
  </div>
</template>

<style scoped>
.notice {
  display: flex;
  flex: none;
  align-items: center;
  gap: var(--space-2);
  padding: var(--space-2) var(--space-3);
  border: 1px solid color-mix(in srgb, var(--tone) 25%, transparent);
  border-radius: var(--radius);
  background: var(--tone-soft);
}
.sign {
  color: var(--tone);
}
.text {
  flex: 1;
  min-width: 0;
  overflow-wrap: anywhere;
}
</style>
