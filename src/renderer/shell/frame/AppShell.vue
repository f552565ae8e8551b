<script setup lang="ts">
import { FolderOpen } from '@lucide/vue'
import { computed, defineAsyncComponent, watchEffect } from 'vue'
import { RouterLink, RouterView } from 'vue-router'
import UiButton from '#renderer/ui/UiButton.vue'
import UiProblem from '#renderer/ui/UiProblem.vue'
import { disconnected } from '../connection.ts'
import { pendingChoice } from '../files.ts'
import { presenting } from '../presentation.ts'
import { t } from '../wording.ts'
import AppRail from './AppRail.vue'
import AppToasts from './AppToasts.vue'
import { chooseAndOpen, useOpening } from './opening.ts'
import { currentScreen, homeOf, screens } from './router.ts'
import { ignoreStrayClicks } from './stray-clicks.ts'

const InterruptedCrawls = defineAsyncComponent(() => import('#renderer/history/InterruptedCrawls.vue'))
const PathPicker = defineAsyncComponent(() => import('./PathPicker.vue'))

ignoreStrayClicks()
const { dragging } = useOpening()
const screen = computed(currentScreen)
const tabs = computed(() => screens.filter((other) => other.section === screen.value?.section))

watchEffect(() => {
  document.title = screen.value ? `${t(screen.value.title)} – Ringside` : 'Ringside'
  document.documentElement.classList.toggle('presenting', presenting.value)
})
</script>

<template>
  <div class="shell">
    <AppRail v-show="!presenting" />
    <div class="page">
      <header v-show="!presenting" class="bar">
        <h1>{{ screen && t(`shell.sections.${screen.section}`) }}</h1>
        <nav v-if="tabs.length > 1" :aria-label="t('shell.screens')">
          <RouterLink
            v-for="tab in tabs"
            :key="tab.path"
            :to="homeOf(tab)"
            :aria-current="tab === screen ? 'page' : undefined"
          >
            <component :is="tab.icon" aria-hidden="true" />{{ t(tab.title) }}
          </RouterLink>
        </nav>
        <UiButton class="open" variant="ghost" :icon="FolderOpen" @click="chooseAndOpen">{{
          t('shell.open')
        }}</UiButton>
      </header>
      <UiProblem v-if="disconnected" class="lost" :problem="{ code: 'disconnected' }" />
      <InterruptedCrawls v-if="!presenting" />
      <main><RouterView /></main>
    </div>
    <div v-if="dragging" class="drop">{{ t('shell.drop') }}</div>
    <PathPicker v-if="pendingChoice" v-bind="pendingChoice" />
    <AppToasts />
  </div>
</template>

<style scoped>
.shell {
  display: flex;
  height: 100dvh;
}
.page {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
}
.bar {
  display: flex;
  flex: none;
  align-items: center;
  gap: var(--space-5);
  height: 3.25rem;
  padding: 0 var(--space-3) 0 var(--space-4);
  border-bottom: 1px solid var(--border);
  background: var(--surface);
}
h1 {
  font-size: var(--text-lg);
}
nav {
  display: flex;
  align-self: stretch;
  gap: var(--space-1);
  overflow-x: auto;
}
nav a {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  padding: 0 var(--space-3);
  border-block: 2px solid transparent;
  color: var(--text-muted);
  font-weight: 550;
  text-decoration: none;
  white-space: nowrap;
  outline-offset: -4px;
}
nav a:hover {
  color: var(--text);
}
nav a[aria-current] {
  border-bottom-color: var(--accent);
  color: var(--accent-text);
}
.open {
  margin-left: auto;
}
.lost {
  margin: var(--space-3);
}
main {
  flex: 1;
  min-height: 0;
  overflow: auto;
}
.drop {
  position: fixed;
  inset: var(--space-3);
  z-index: 30;
  display: grid;
  place-items: center;
  border: 2px dashed var(--accent);
  border-radius: var(--radius-lg);
  background: color-mix(in srgb, var(--accent-soft) 88%, transparent);
  color: var(--accent-text);
  font-size: var(--text-xl);
  font-weight: 600;
  pointer-events: none;
}
</style>
