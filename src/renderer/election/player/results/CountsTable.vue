<script setup lang="ts">
import { computed } from 'vue'
import { presenting } from '#renderer/shell/presentation.ts'
import { t, words } from '#renderer/shell/wording.ts'
import { theoryGap, theoryOfRun } from '#shared/election/expected.ts'
import type { RunResult } from '#shared/election/run.ts'
import { cases, figureText, type Measure, measures } from '#shared/election/theory.ts'

const { result } = defineProps<{ result: RunResult; counts: Record<Measure, number> }>()

const theory = computed(() => theoryOfRun(result))
const rows = computed(() => cases.filter((name) => measures.some((measure) => theory.value[measure][name])))
const gap = computed(() => theoryGap(result))
</script>

<template>
  <table class="figures" :aria-label="t('player.counts.title')">
    <thead>
      <tr class="muted">
        <td />
        <th v-for="measure in measures" :key="measure" scope="col">{{ t(`player.counts.${measure}`) }}</th>
      </tr>
    </thead>
    <tbody>
      <tr class="now">
        <th scope="row">{{ t('player.counts.now') }}</th>
        <td v-for="measure in measures" :key="measure">{{ words.number(counts[measure]) }}</td>
      </tr>
      <tr v-for="name in rows" :key="name" class="muted">
        <th scope="row">{{ t(`player.counts.${name}`) }}</th>
        <td v-for="measure in measures" :key="measure" :title="theory[measure][name]?.formula">
          {{ figureText(theory[measure][name], words) }}
        </td>
      </tr>
    </tbody>
  </table>
  <p v-if="gap && !(presenting && rows.length > 0)" class="muted note">{{ t(`player.counts.${gap}`) }}</p>
</template>

<style scoped>
table {
  width: calc(100% + 2 * var(--space-2));
  margin-inline: calc(-1 * var(--space-2));
  border-collapse: collapse;
  font-size: var(--text-sm);
}
th,
td {
  padding: 0.12em var(--space-2) 0.12em 0;
  font-weight: 450;
  text-align: end;
  white-space: nowrap;
}
thead th {
  width: 25%;
  font-size: var(--text-xs);
}
tbody th {
  padding-left: var(--space-2);
  text-align: start;
}
.now > * {
  padding-block: 0.25em;
  background: var(--accent-soft);
  color: var(--accent-text);
  font-weight: 650;
}
.now td {
  font-size: var(--text-md);
}
.now > :first-child {
  border-radius: var(--radius-sm) 0 0 var(--radius-sm);
}
.now > :last-child {
  border-radius: 0 var(--radius-sm) var(--radius-sm) 0;
}
.note {
  margin-top: calc(-1 * var(--space-2));
  font-size: var(--text-xs);
}
</style>
