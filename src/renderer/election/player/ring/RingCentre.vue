<script setup lang="ts">
import { computed } from 'vue'
import { t, words } from '../../../platform/wording.ts'
import type { Lane } from '../state/lane.ts'

const { lane } = defineProps<{ lane: Lane }>()

const standing = computed(() => {
  const { result, trace, length } = lane.replay
  const { leaders, phases } = lane.counts
  if (leaders > 1) return { tone: 'bad', text: t('player.centre.leaders', { count: leaders }) }
  if (leaders === 1) {
    const { name } = lane.processes[result.leaders[0].position - 1]
    return { tone: 'leader', text: t('player.centre.leader', { name }) }
  }
  if (result.loop && lane.step >= result.loop.firstStep) return { tone: 'bad', text: t('player.centre.loop') }
  if (lane.step === length && trace.complete) return { tone: 'bad', text: t('player.centre.noLeader') }
  if (lane.step === 0) return { tone: 'neutral', text: t('player.centre.ready') }
  return { tone: 'neutral', text: t('player.phase', { phase: phases }) }
})
</script>

<template>
  <div class="centre">
    <p class="count figures">{{ words.number(lane.counts.messages) }}</p>
    <p class="muted">{{ t('player.centre.messages', { count: lane.counts.messages }) }}</p>
    <p :class="['standing', `tone-${standing.tone}`]">{{ standing.text }}</p>
  </div>
</template>

<style scoped>
.centre {
  position: absolute;
  inset: 0;
  display: grid;
  place-content: center;
  justify-items: center;
  font-size: max(0.72rem, var(--radius-of-ring) / 13);
}
.count {
  font-size: 3em;
  font-weight: 700;
  letter-spacing: -0.03em;
  line-height: 1;
}
.standing {
  margin-top: 0.6em;
  padding: 0.15em 0.8em;
  border-radius: 1em;
  background: var(--tone-soft);
  color: var(--tone);
  font-weight: 600;
}
.tone-leader {
  --tone: var(--on-leader);
  --tone-soft: var(--leader);
}
</style>
