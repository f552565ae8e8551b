<script setup lang="ts">
import { computed } from 'vue'
import { presenting } from '#renderer/shell/presentation.ts'
import { t } from '#renderer/shell/wording.ts'
import UiButton from '#renderer/ui/UiButton.vue'
import UiCard from '#renderer/ui/UiCard.vue'
import { lectureKey } from '#shared/election/algorithm-choice.ts'
import OutcomeNotice from '../results/OutcomeNotice.vue'
import type { ShownRun } from '../state/shown-run.ts'
import { usePlayer } from '../state/store.ts'
import RingView from './RingView.vue'
import RoleLegend from './RoleLegend.vue'

const { run } = defineProps<{ run: ShownRun }>()
const player = usePlayer()
const sentence = computed(
  () => run.explanation?.sentence ?? t(lectureKey(run.replay.result.scenario.algorithm, 'summary')),
)
</script>

<template>
  <UiCard
    :title="run.title"
    flush
    :aria-label="run.title"
    :class="{
      alone: presenting && player.shownRuns.length === 1,
      followed: player.shownRuns.length > 1 && player.focusedRun === run,
    }"
  >
    <template #actions>
      <RoleLegend v-if="player.shownRuns.length === 1" :crash="!!run.replay.result.scenario.crash" />
      <UiButton
        v-else
        small
        :label="t('player.ring.follow', { title: run.title, key: run.index + 1 })"
        :pressed="player.focusedRun === run"
        :aria-keyshortcuts="run.index + 1"
        @click="player.select(run)"
        >{{ run.index + 1 }}</UiButton
      >
    </template>
    <RingView :run />
    <OutcomeNotice :result="run.replay.result" @go="player.goTo(run, $event)" />
    <p class="story" role="status" :aria-live="player.playback.playing ? 'off' : 'polite'">
      <span class="sentence"
        ><span v-if="run.current" class="step figures">
          {{ t(run.current.manual ? 'player.chosenStep' : 'player.step', { step: run.step }) }}
        </span>
        {{ sentence }}</span
      >
    </p>
  </UiCard>
</template>

<style scoped>
.card {
  container-type: inline-size;
}
.followed {
  border-color: var(--accent);
}
.story {
  display: flex;
  flex: none;
  align-items: center;
  justify-content: center;
  /* Fixed, so that the ring does not change size from one sentence to the next. */
  height: 4em;
  padding: 0 var(--space-4);
  border-top: 1px solid var(--border);
  font-size: clamp(0.9rem, 2.5cqw, var(--text-lg));
  line-height: 1.25;
}
.sentence {
  text-align: center;
  text-wrap: balance;
}
.step {
  margin-right: 0.4em;
  padding: 0.15em 0.7em;
  border-radius: 1em;
  background: var(--accent-soft);
  color: var(--accent-text);
  font-size: var(--text-xs);
  font-weight: 600;
  white-space: nowrap;
}
/* On a wide screen the title and the legend fit in the ring's corners. */
@container (width > 60rem) {
  .alone > :deep(header) {
    margin-bottom: -2.4rem;
  }
}
@container (width < 28rem) {
  .story {
    padding: 0 var(--space-2);
  }
}
@container (width < 24rem) {
  .story {
    height: 5.3em;
  }
}
@container (width < 18rem) {
  .story {
    height: 7.8em;
    font-size: 0.85rem;
  }
}
</style>
