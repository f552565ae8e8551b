<script setup lang="ts">
import { LoaderCircle } from '@lucide/vue'
import { watch } from 'vue'
import { RouterLink, useRoute, useRouter } from 'vue-router'
import { t } from '#renderer/shell/wording.ts'
import ExperimentBench from './ExperimentBench.vue'
import { experiments } from './experiments.ts'
import { useLab } from './lab-store.ts'

const lab = useLab()
const [route, router] = [useRoute(), useRouter()]

// An address without an experiment shows the last one.
watch(
  () => route.params.experiment,
  (asked) => (lab.current = experiments.find(({ name }) => name === asked) ?? lab.current),
  { immediate: true },
)
watch(
  () => lab.current.name,
  (name) => router.replace(`/crawler/lab/${name}`),
)
</script>

<template>
  <div class="lab">
    <nav :aria-label="t('lab.experiments')">
      <RouterLink
        v-for="{ name, question } in experiments"
        :key="name"
        :to="`/crawler/lab/${name}`"
        :title="t(`experiments.${name}.title`)"
        :aria-current="name === lab.current.name ? 'page' : undefined"
      >
        <span class="question">Q{{ question }}</span>
        {{ t(`experiments.${name}.name`) }}
        <LoaderCircle
          v-if="lab.running.some((running) => running.name === name)"
          role="img"
          :aria-label="t('ui.status.running')"
        />
      </RouterLink>
    </nav>
    <ExperimentBench :key="lab.current.name" class="grow" :experiment="lab.current" />
  </div>
</template>

<style scoped>
.lab {
  display: flex;
  flex-direction: column;
  height: 100%;
}
nav {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  gap: var(--space-1);
  padding: 0.4rem var(--space-3);
  border-bottom: 1px solid var(--border);
  background: var(--surface);
}
a {
  display: flex;
  align-items: center;
  gap: 0.45rem;
  padding: 0.3rem 0.7rem 0.3rem 0.35rem;
  border-radius: var(--radius);
  color: var(--text-muted);
  font-weight: 550;
  text-decoration: none;
  white-space: nowrap;
}
a:hover {
  background: var(--sunken);
  color: var(--text);
}
a[aria-current] {
  background: var(--accent-soft);
  color: var(--accent-text);
}
.question {
  padding: 0.1rem 0.35rem;
  border-radius: var(--radius-sm);
  background: var(--sunken);
  font-size: var(--text-xs);
  font-weight: 650;
}
[aria-current] .question {
  background: var(--accent);
  color: var(--on-accent);
}
@media (width < 900px) {
  .lab {
    display: block;
  }
}
</style>
