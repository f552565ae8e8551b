<script setup lang="ts">
import { computed } from 'vue'
import { t, words } from '#renderer/shell/wording.ts'
import UiSection from '#renderer/ui/UiSection.vue'
import type { Lane } from '../state/lane.ts'

const { lane } = defineProps<{ lane: Lane }>()
const rule = computed(() => lane.explanation?.rule ?? '')
const source = computed(() => {
  const { algorithm } = lane.replay.result.scenario
  return typeof algorithm === 'string' ? undefined : algorithm.source
})
</script>

<template>
  <UiSection :title="t(source ? 'player.code.source' : 'player.code.title')">
    <pre v-if="source" tabindex="0">{{ source }}</pre>
    <ol v-else :aria-label="t('player.code.title')">
      <li
        v-for="(line, index) in lane.replay.lecture.code"
        :key="index"
        :style="{ '--indent': line.indent }"
        :aria-current="line.rules.includes(rule) ? 'step' : undefined"
      >
        {{ line[words.language] }}
      </li>
    </ol>
    <p class="muted legend">{{ lane.replay.lecture.legend[words.language] }}</p>
  </UiSection>
</template>

<style scoped>
ol {
  margin: 0 calc(-1 * var(--space-2));
  padding: 0;
  font-size: var(--text-sm);
  list-style: none;
}
li {
  padding: 0.1em var(--space-1) 0.1em calc(1.2em + var(--indent) * 1em);
  border-left: 3px solid transparent;
  text-indent: -0.8em;
}
li[aria-current] {
  border-color: var(--leader);
  background: var(--warning-soft);
}
pre {
  max-height: 15rem;
  margin: 0;
  overflow: auto;
  font-size: var(--text-xs);
}
.legend {
  font-size: var(--text-xs);
}
</style>
