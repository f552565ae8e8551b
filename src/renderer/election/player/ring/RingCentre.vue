<script setup lang="ts">
import { computed } from 'vue'
import { t, words } from '#renderer/shell/wording.ts'
import { sizeToFit } from '../drawing/text-width.ts'
import type { ShownRun } from '../state/shown-run.ts'
import { centreRows, type RingLayout } from './layout.ts'

const { run, layout } = defineProps<{ run: ShownRun; layout: RingLayout }>()

const count = computed(() => words.number(run.counts.messages))
/** A font size at which a line keeps to the room that the layout leaves it. Both are in ems. */
const fitted = (text: string, size: number, width: number): string => `${sizeToFit(text, size, width)}em`

const standing = computed(() => {
  const { result, trace, length } = run.replay
  const { leaders, phases } = run.counts
  if (leaders > 1) return { tone: 'bad', text: t('player.centre.leaders', { count: leaders }) }
  if (leaders === 1) {
    const { name } = run.processes[result.leaders[0].position - 1]
    return { tone: 'leader', text: t('player.centre.leader', { name: layout.shorten(name) }) }
  }
  if (result.loop && run.step >= result.loop.firstStep) return { tone: 'bad', text: t('player.centre.loop') }
  if (run.step === length && trace.complete) return { tone: 'bad', text: t('player.centre.noLeader') }
  if (run.step === 0) return { tone: 'neutral', text: t('player.centre.ready') }
  return { tone: 'neutral', text: t('player.phase', { phase: phases }) }
})
</script>

<template>
  <div class="centre" :style="{ '--em': `${layout.centreSize}px` }">
    <p class="count figures" :style="{ fontSize: fitted(count.replace(/\d/g, '0'), 3, centreRows.count.width) }">
      {{ count }}
    </p>
    <p class="muted">{{ t('player.centre.messages', { count: run.counts.messages }) }}</p>
    <p
      :class="['standing', `tone-${standing.tone}`]"
      :style="{ fontSize: fitted(standing.text, 1, centreRows.standing.width - 1.4) }"
    >
      {{ standing.text }}
    </p>
  </div>
</template>

<style scoped>
/* The heights add up to those of `centreRows`. */
.centre {
  position: absolute;
  inset: 0;
  display: grid;
  place-content: center;
  justify-items: center;
  font-size: var(--em);
  line-height: 1.3;
  white-space: nowrap;
}
.count {
  font-weight: 700;
  letter-spacing: -0.03em;
  line-height: calc(3 * var(--em));
}
.standing {
  margin-top: calc(0.4 * var(--em));
  padding: 0 0.7em;
  border-radius: 1em;
  background: var(--tone-soft);
  color: var(--tone);
  font-weight: 600;
  line-height: calc(1.7 * var(--em));
}
.tone-leader {
  --tone: var(--on-leader);
  --tone-soft: var(--leader);
}
</style>
