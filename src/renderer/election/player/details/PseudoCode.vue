<script setup lang="ts">
import { computed } from 'vue'
import { t, words } from '#renderer/shell/wording.ts'
import UiSection from '#renderer/ui/UiSection.vue'
import { lectureKey } from '#shared/election/algorithm-choice.ts'
import { pseudoCodeOf } from '#shared/election/replay/explain.ts'
import type { ShownRun } from '../state/shown-run.ts'

const { run } = defineProps<{ run: ShownRun }>()
const algorithm = computed(() => run.replay.result.scenario.algorithm)
const source = computed(() => (typeof algorithm.value === 'string' ? undefined : algorithm.value.source))
const code = computed(() => pseudoCodeOf(algorithm.value, words))
const highlighted = computed(() => run.replay.lecture.highlights[run.explanation?.rule ?? ''] ?? [])
</script>

<template>
  <UiSection :title="t(source ? 'player.code.source' : 'player.code.title')">
    <pre v-if="source" tabindex="0">{{ source }}</pre>
    <ol v-else :aria-label="t('player.code.title')">
      <li
        v-for="(line, index) in code"
        :key="index"
        :style="{ '--indent': line.indent }"
        :aria-current="highlighted.includes(index + 1) ? 'step' : undefined"
      >
        {{ line.text }}
      </li>
    </ol>
    <p class="muted legend">{{ t(lectureKey(algorithm, 'legend')) }}</p>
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
