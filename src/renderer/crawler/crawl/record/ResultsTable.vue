<script setup lang="ts">
import { computed } from 'vue'
import { call } from '#renderer/shell/connection.ts'
import { t, words } from '#renderer/shell/wording.ts'
import UiTable from '#renderer/ui/table/UiTable.vue'
import UiBadge from '#renderer/ui/UiBadge.vue'
import { type ResultRow, resultsCall, type UrlStatus } from '#shared/crawler/results.ts'
import type { TableSpec } from '#shared/view/table.ts'
import { maxListed, usePagedRows } from './paged-rows.ts'
import { statusLabel, statusTones } from './status.ts'

const props = defineProps<{ folder: string; status?: UrlStatus; version: string; discarded?: boolean }>()

const { total, problem, rowAt } = usePagedRows(
  (range) => call(resultsCall, { folder: props.folder, status: props.status, ...range }),
  () => props.version,
)
const placeOf = ({ worker, file }: ResultRow): string => [worker, file].filter(Boolean).join(' · ')
const table = computed<TableSpec<ResultRow>>(() => ({
  title: t('crawl.results.title'),
  rows: [],
  columns: [
    { key: 'status', title: t('crawl.results.status'), value: (row) => row.status, width: 1.55 },
    { key: 'url', title: t('crawl.results.url'), value: (row) => row.url, width: 1.6 },
    {
      key: 'detail',
      title: t('crawl.results.detail'),
      value: (row) => (row.problem ? words.problem(row.problem) : placeOf(row)),
      width: 2.1,
    },
    {
      key: 'size',
      title: t('crawl.results.size'),
      value: (row) => (row.status === 'saved' ? words.bytes(row.bytes) : null),
      numeric: true,
      width: 1,
    },
  ],
}))
</script>

<template>
  <UiTable :table :total="Math.min(total, maxListed)" :row-at :empty="problem && words.problem(problem)">
    <template #status="{ row }">
      <UiBadge :tone="statusTones[row.status]">{{ statusLabel(row.status, discarded) }}</UiBadge>
    </template>
    <template #url="{ row }"
      ><p class="truncate end-first" :title="row.url">
        <bdi dir="ltr">{{ row.url }}</bdi>
      </p></template
    >
    <template #detail="{ row }">
      <p v-if="row.problem" class="cause">{{ words.problem(row.problem) }}</p>
      <span v-else :title="placeOf(row)">{{ placeOf(row) || '–' }}</span>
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
