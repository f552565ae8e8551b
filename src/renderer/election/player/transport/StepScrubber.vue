<script setup lang="ts">
import { Repeat } from '@lucide/vue'
import { computed } from 'vue'
import { t } from '#renderer/shell/wording.ts'
import { usePlayer } from '../state/store.ts'

const maxMarks = 40

const player = usePlayer()
const { playback } = player
const shareOf = (position: number): string => `${(100 * position) / Math.max(1, player.timeline.length)}%`
const placeOf = (step: number): string => shareOf(player.timeline.positionOf(player.focusedRun?.index ?? 0, step))

const marks = computed(() => {
  if (!player.focusedRun) return []
  const { trace, result } = player.focusedRun.replay
  const steps = {
    phase: trace.phaseStarts.slice(1).map(({ step }) => step),
    manual: trace.manual,
    leader: trace.elections.slice(0, 1),
    violation: [result.safetyStep, result.livenessStep].filter((step) => step !== undefined),
  }
  return Object.entries(steps).flatMap(([kind, list]) =>
    list.length > maxMarks ? [] : list.map((step) => ({ kind, left: placeOf(step) })),
  )
})
const loop = computed(() => {
  const found = player.focusedRun?.replay.result.loop
  return found && { left: placeOf(found.firstStep - 1) }
})
const text = computed(() => t('player.transport.stepOf', { step: playback.position, steps: player.timeline.length }))
</script>

<template>
  <div class="scrubber grow">
    <div class="track" aria-hidden="true">
      <div class="done" :style="{ width: shareOf(playback.position) }" />
      <div v-if="loop" class="loop" :style="loop"><Repeat /></div>
      <i v-for="({ kind, left }, index) in marks" :key="index" :class="kind" :style="{ left }" />
    </div>
    <input
      type="range"
      :aria-label="t('player.transport.timeline')"
      :aria-valuetext="text"
      :max="player.timeline.length"
      :value="playback.position"
      @input="player.seek(($event.target as HTMLInputElement).valueAsNumber)"
    />
  </div>
  <span class="muted small figures count" :style="{ minWidth: `${7 + 2 * String(player.timeline.length).length}ch` }">
    {{ text }}
  </span>
</template>

<style scoped>
.scrubber {
  position: relative;
  min-width: 6rem;
  height: var(--control);
}
@media (width < 900px) {
  .count {
    display: none;
  }
}
.track {
  position: absolute;
  inset: calc(50% - 0.19rem) 0.5rem;
  border-radius: 1rem;
  background: var(--border);
}
.done {
  height: 100%;
  border-radius: inherit;
  background: var(--accent);
}
.loop {
  position: absolute;
  top: -0.75rem;
  right: 0;
  display: flex;
  justify-content: center;
  height: 0.6rem;
  border: 1.5px solid var(--bad);
  border-bottom: 0;
  border-radius: var(--radius) var(--radius) 0 0;
  color: var(--bad);
}
.loop svg {
  background: var(--surface);
  translate: 0 -55%;
}
i {
  position: absolute;
  translate: -50%;
}
.phase {
  top: -0.3rem;
  width: 2px;
  height: 1rem;
  background: var(--border-strong);
}
.manual {
  top: 0.75rem;
  width: 0.3rem;
  height: 0.3rem;
  border-radius: 50%;
  background: var(--accent-text);
}
.leader,
.violation {
  top: 0.6rem;
  width: 0.7rem;
  height: 0.7rem;
}
.leader {
  background: var(--series-1);
  clip-path: polygon(50% 0, 66% 31%, 100% 38%, 76% 63%, 81% 100%, 50% 83%, 19% 100%, 24% 63%, 0 38%, 34% 31%);
}
.violation {
  background: var(--bad);
  clip-path: polygon(50% 0, 100% 100%, 0 100%);
}
input {
  position: relative;
  width: 100%;
  height: 100%;
  margin: 0;
  border-radius: var(--radius);
  background: none;
  appearance: none;
  cursor: pointer;
}
input::-webkit-slider-thumb {
  width: 1rem;
  height: 1rem;
  border: 3px solid var(--accent);
  border-radius: 50%;
  background: var(--surface);
  appearance: none;
}
.count {
  flex: none;
  white-space: nowrap;
}
</style>
