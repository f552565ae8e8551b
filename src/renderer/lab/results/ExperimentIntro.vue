<script setup lang="ts">
import { Play } from '@lucide/vue'
import { t } from '#renderer/shell/wording.ts'
import UiButton from '#renderer/ui/UiButton.vue'
import UiCard from '#renderer/ui/UiCard.vue'
import type { Experiment } from '#shared/lab/experiment.ts'
import { useExperiment } from '../experiment-store.ts'

/** What an experiment asks, until it has something to show. */
const { experiment } = defineProps<{ experiment: Experiment }>()
const state = useExperiment(experiment)
</script>

<template>
  <UiCard class="card">
    <div class="stack intro">
      <svg viewBox="0 0 240 100" aria-hidden="true">
        <path d="M6 2v94h232" stroke="var(--border-strong)" stroke-width="0.5" />
        <path
          v-for="{ path, colour, width = 2 } in experiment.view.sketch"
          :key="path"
          :d="path"
          :stroke="`var(--series-${colour})`"
          :stroke-width="width"
        />
      </svg>
      <p class="muted small">{{ t('lab.question', { number: experiment.question }) }}</p>
      <h2>{{ t(`experiments.${experiment.name}.title`) }}</h2>
      <p class="asks">{{ t(`experiments.${experiment.name}.asks`) }}</p>
      <p class="muted">{{ t(`experiments.${experiment.name}.how`) }}</p>
      <UiButton variant="primary" :icon="Play" :disabled="!state.ready || state.job.running" @click="state.start">
        {{ t(state.emulated ? 'lab.tryTestbed' : 'lab.tryOwn') }}
      </UiButton>
    </div>
  </UiCard>
</template>

<style scoped>
.card {
  flex: 1 0 auto;
}
.intro {
  align-items: center;
  gap: var(--space-2);
  max-width: 40rem;
  margin: auto;
  text-align: center;
}
svg {
  width: min(100%, 56vh);
  margin-bottom: var(--space-3);
  fill: none;
  stroke-linejoin: round;
}
h2 {
  font-size: var(--text-xl);
}
.asks {
  font-size: var(--text-lg);
  text-wrap: balance;
}
button {
  margin-top: var(--space-3);
}
</style>
