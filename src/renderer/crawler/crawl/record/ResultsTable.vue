<script setup lang="ts">
import { computed } from 'vue'
import { call } from '#renderer/shell/connection.ts'
import { t, words } from '#renderer/shell/wording.ts'
import UiTable from '#renderer/ui/table/UiTable.vue'
import UiBadge from '#renderer/ui/UiBadge.vue'
import { type ResultRow, resultsCall, type UrlStatus } from '#shared/crawler/results.ts'
import { resultTable, statusLabel, statusTones } from '#shared/crawler/view.ts'
import { cellText } from '#shared/view/table.ts'
import { maxListed, usePagedRows } from './paged-rows.ts'

const props = defineProps<{ folder: string; status?: UrlStatus; version: string; discarded?: boolean }>()

const { total, problem, rowAt } = usePagedRows(
  (range) => call(resultsCall, { folder: props.folder, status: props.status, ...range }),
  () => props.version,
)
const table = computed(() => resultTable(words, props.discarded))
const detailOf = (row: ResultRow): string => cellText(table.value.columns[2], row, words)
</script>

<template>
  <UiTable :table :total="Math.min(total, maxListed)" :row-at :empty="problem && words.problem(problem)">
    <template #status="{ row }">
      <UiBadge :tone="statusTones[row.status]">{{ statusLabel(row.status, words, discarded) }}</UiBadge>
    </template>
    <template #url="{ row }"
      ><p class="truncate end-first" :title="row.url">
        <bdi dir="ltr">{{ row.url }}</bdi>
      </p></template
    >
    <template #detail="{ row }">
      <p v-if="row.problem" class="cause">{{ detailOf(row) }}</p>
      <span v-else :title="detailOf(row)">{{ detailOf(row) }}</span>
    </template>
  </UiTable>
  <p v-if="total > maxListed" class="muted small more">{{ t('crawl.results.firstOnly', { count: maxListed }) }}</p>
</template>

<style scoped>
.cause {
  padding: 0.2em 0;
  line-height: 1.25;
  overflow-wrap: anywhere;
  white-space: normal;
}
/* Links begin alike, so it is their start that gives way. */
.end-first {
  direction: rtl;
  text-align: left;
}
</style>
