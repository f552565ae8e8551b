<script setup lang="ts">
import type { Component } from 'vue'

defineProps<{ icon: Component; title: string }>()
</script>

<template>
  <div class="empty">
    <span class="halo"><component :is="icon" aria-hidden="true" /></span>
    <h2>{{ title }}</h2>
    <slot />
  </div>
</template>

<style scoped>
.empty {
  display: flex;
  flex-direction: column;
  align-items: center;
  gap: var(--space-3);
  max-width: 32rem;
  margin: auto;
  padding: var(--space-5);
  color: var(--text-muted);
  text-align: center;
}
.halo {
  display: grid;
  padding: var(--space-4);
  border-radius: 50%;
  background: var(--accent-soft);
  color: var(--accent-text);
  font-size: var(--text-xl);
}
h2 {
  color: var(--text);
  font-size: var(--text-lg);
}
</style>
