<script setup lang="ts">
import { Images, Network, Trash2 } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { t, words } from '#renderer/shell/wording.ts'
import UiCsvButton from '#renderer/ui/table/UiCsvButton.vue'
import UiTable from '#renderer/ui/table/UiTable.vue'
import UiCard from '#renderer/ui/UiCard.vue'
import UiEmpty from '#renderer/ui/UiEmpty.vue'
import UiTabs from '#renderer/ui/UiTabs.vue'
import type { UrlStatus } from '#shared/crawler/results.ts'
import { hostTable } from '#shared/crawler/view.ts'
import { useCrawl } from '../crawl-store.ts'
import PictureGallery from './PictureGallery.vue'
import ProblemList from './ProblemList.vue'
import ResultsBar from './ResultsBar.vue'
import ResultsTable from './ResultsTable.vue'

const crawl = useCrawl()
const status = shallowRef<UrlStatus>()

const folder = computed(() => crawl.record?.folder)
const version = computed(() => {
  const { saved, failed, skipped, pending } = crawl.record ?? {}
  // The record is written in batches, a little after the counts move.
  return [saved, failed, skipped, pending, crawl.job.status, Math.floor(crawl.run?.seconds ?? 0)].join()
})
// By name, so that rows do not jump about as hosts get busier.
const hosts = computed(() => {
  const rows = crawl.run?.hosts.toSorted((a, b) => (a.host < b.host ? -1 : 1)) ?? []
  return hostTable(rows, words, crawl.job.running)
})
const tabs = computed(() => {
  const { failed = 0, skipped = 0 } = crawl.record ?? {}
  const counts = {
    gallery: 0,
    results: 0,
    hosts: crawl.run?.hostCount,
    problems: failed + skipped + (crawl.run?.badLineCount ?? 0),
  }
  return (['gallery', 'results', 'hosts', 'problems'] as const).map((value) => ({
    value,
    label: t(`crawl.tabs.${value}`),
    count: counts[value] ? words.number(counts[value]) : undefined,
  }))
})
</script>

<template>
  <UiCard flush class="record">
    <UiTabs v-model="crawl.tab" :label="t('crawl.tabs.label')" :tabs>
      <template #actions><UiCsvButton v-if="crawl.tab === 'hosts'" :table="hosts" /></template>
      <template #gallery>
        <UiEmpty v-if="crawl.record?.discarded" :icon="Trash2" :title="t('crawl.gallery.discarded')">
          <p class="muted">{{ t('crawl.gallery.discardedText') }}</p>
        </UiEmpty>
        <UiEmpty v-else-if="crawl.isElsewhere" :icon="Network" :title="t('cluster.gallery.title')">
          <p class="muted">{{ t('cluster.gallery.text') }}</p>
        </UiEmpty>
        <PictureGallery v-else-if="folder" :key="folder" :folder :version :live="crawl.job.running" />
        <UiEmpty v-else-if="crawl.job.running" :icon="Images" :title="t('crawl.gallery.waiting')" />
        <UiEmpty v-else :icon="Images" :title="t('crawl.welcome.title')">
          <p class="muted">{{ t('crawl.welcome.text') }}</p>
        </UiEmpty>
      </template>
      <template #results>
        <template v-if="folder">
          <ResultsBar v-model="status" :folder :discarded="crawl.record?.discarded" />
          <ResultsTable :key="folder + status" :folder :status :version :discarded="crawl.record?.discarded" />
        </template>
        <UiEmpty v-else :icon="Images" :title="t('ui.noRows')" />
      </template>
      <template #hosts>
        <UiTable :table="hosts" :empty="t('crawl.hosts.none')" />
        <p v-if="crawl.run && crawl.run.hostCount > hosts.rows.length" class="muted small more">
          {{ t('crawl.hosts.busiest', { shown: hosts.rows.length, total: crawl.run.hostCount }) }}
        </p>
      </template>
      <template #problems><ProblemList /></template>
    </UiTabs>
  </UiCard>
</template>

<style scoped>
.record {
  flex: 1 1 0;
  min-height: 15rem;
}
.record :deep(.more) {
  padding: var(--space-1) var(--space-4);
}
</style>
