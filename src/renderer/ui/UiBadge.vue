<script setup lang="ts">
import type { Component } from 'vue'
import type { Tone } from '#shared/view/fact.ts'
import { toneIcons } from './tone.ts'

const { tone = 'neutral' } = defineProps<{ tone?: Tone; icon?: Component }>()
</script>

<template>
  <span :class="['badge', `tone-${tone}`]">
    <component :is="icon ?? toneIcons[tone]" v-if="icon || tone !== 'neutral'" aria-hidden="true" />
    <slot />
  </span>
</template>

<style scoped>
.badge {
  display: inline-flex;
  flex: none;
  align-items: center;
  gap: 0.35em;
  width: fit-content;
  padding: 0.15em 0.65em;
  border-radius: 1em;
  background: var(--tone-soft);
  color: var(--tone);
  font-size: var(--text-xs);
  font-weight: 600;
  white-space: nowrap;
}
</style>
