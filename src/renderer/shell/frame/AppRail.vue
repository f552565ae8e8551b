<script setup lang="ts">
import { History, Orbit, Settings, Waypoints } from '@lucide/vue'
import { reactive, watchEffect } from 'vue'
import { RouterLink, useRoute } from 'vue-router'
import logo from '#resources/icon.svg'
import { t } from '../wording.ts'
import { currentScreen } from './router.ts'

const icons = { election: Orbit, crawler: Waypoints, history: History, settings: Settings }
const route = useRoute()

// Each section reopens where it was left.
const lastVisited = reactive<Record<string, string>>({})
watchEffect(() => (lastVisited[currentScreen()?.section ?? ''] = route.path))
</script>

<template>
  <nav class="rail" :aria-label="t('shell.workbenches')">
    <img :src="logo" alt="Ringside" />
    <RouterLink
      v-for="(icon, section) in icons"
      :key="section"
      :to="lastVisited[section] ?? `/${section}`"
      :class="section"
      :aria-current="section === currentScreen()?.section ? 'page' : undefined"
    >
      <component :is="icon" aria-hidden="true" />
      {{ t(`shell.sections.${section}`) }}
    </RouterLink>
  </nav>
</template>

<style scoped>
.rail {
  display: flex;
  flex: none;
  flex-direction: column;
  gap: var(--space-1);
  width: 5rem;
  padding: var(--space-2) 0.3rem;
  background: var(--rail);
}
img {
  align-self: center;
  width: 2.5rem;
  margin-bottom: var(--space-3);
}
a {
  display: grid;
  justify-items: center;
  gap: var(--space-1);
  padding: var(--space-2) 0;
  border-radius: var(--radius);
  color: var(--rail-text);
  font-size: var(--text-xs);
  font-weight: 550;
  text-decoration: none;
  outline-color: white;
}
a svg {
  font-size: 1.2rem;
}
a:hover {
  color: white;
}
a[aria-current] {
  background: rgb(255 255 255 / 13%);
  color: white;
}
.settings {
  margin-top: auto;
}
</style>
