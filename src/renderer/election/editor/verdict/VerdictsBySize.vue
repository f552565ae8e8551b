<script setup lang="ts">
import { t } from '#renderer/shell/wording.ts'
import { properties, type Verdicts } from '#shared/election/verifier/verify.ts'
import VerdictBadge from './VerdictBadge.vue'

/** A row without verdicts is still to come. */
defineProps<{ rows: ({ size: number } & Partial<Verdicts>)[] }>()
</script>

<template>
  <table class="small" :aria-label="t('verifier.bySize')">
    <thead class="muted">
      <tr>
        <th scope="col">{{ t('editor.check.ring') }}</th>
        <th v-for="property in properties" :key="property" scope="col" :title="t(`verifier.meaning.${property}`)">
          {{ t(`verifier.properties.${property}`) }}
        </th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="row in rows" :key="row.size">
        <th scope="row" class="figures">n = {{ row.size }}</th>
        <td v-for="(verdict, index) in [row.safety, row.liveness]" :key="index">
          <VerdictBadge v-if="verdict" :verdict />
          <span v-else class="muted">…</span>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  width: 100%;
  border-collapse: collapse;
  table-layout: fixed;
}
th,
td {
  height: 2.2rem;
  padding: 0;
  border-bottom: 1px solid var(--border);
  font-weight: 550;
  text-align: left;
}
th:first-child {
  width: 26%;
}
</style>
