<script setup lang="ts">
import { computed, watch } from 'vue'
import { type LocationQuery, useRoute, useRouter } from 'vue-router'
import { showError } from '#renderer/shell/toasts.ts'
import { words } from '#renderer/shell/wording.ts'
import UiChartCard from '#renderer/ui/chart/UiChartCard.vue'
import UiWorkbench from '#renderer/ui/UiWorkbench.vue'
import QueueSection from '../cluster/QueueSection.vue'
import { bandwidthChart, sharesChart } from './charts.ts'
import { useCrawl } from './crawl-store.ts'
import CrawlBar from './live/CrawlBar.vue'
import CrawlDetails from './live/CrawlDetails.vue'
import CrawlNotices from './live/CrawlNotices.vue'
import RecordTabs from './record/RecordTabs.vue'
import FilesSection from './setup/FilesSection.vue'
import OptionSection from './setup/OptionSection.vue'
import SourceSection from './setup/SourceSection.vue'

const crawl = useCrawl()
const chart = computed(() =>
  crawl.run?.cluster
    ? sharesChart(crawl.run.cluster, words)
    : bandwidthChart(crawl.run?.bandwidth, crawl.job.input?.maxBitsPerSecond, words),
)

const [route, router] = [useRoute(), useRouter()]
watch(() => route.query, follow, { immediate: true })

/** `?open=FOLDER` shows a folder's record, and `?resume=FOLDER` also goes on with it. */
async function follow({ open, resume }: LocationQuery): Promise<void> {
  const folder = resume ?? open
  if (typeof folder !== 'string') return
  try {
    // Left in the address, it would be obeyed again at each reload.
    await router.replace({ query: {} })
    await crawl.open(folder)
    if (resume && crawl.canResume) crawl.carryOn(false)
  } catch (error) {
    showError(error)
  }
}
</script>

<template>
  <UiWorkbench>
    <template #setup>
      <SourceSection />
      <OptionSection section="download" />
      <FilesSection />
      <OptionSection section="exploration" />
      <OptionSection section="filters" />
      <QueueSection />
      <OptionSection section="advanced" />
    </template>
    <CrawlNotices />
    <RecordTabs />
    <div v-if="!crawl.past" :class="['bandwidth', { large: crawl.isElsewhere && crawl.tab === 'gallery' }]">
      <UiChartCard :chart />
    </div>
    <template #details><CrawlDetails /></template>
    <template #footer><CrawlBar /></template>
  </UiWorkbench>
</template>

<style scoped>
.bandwidth {
  display: grid;
  flex: none;
  grid-template: clamp(13.5rem, 27vh, 20rem) / minmax(0, 1fr);
}
.bandwidth.large {
  flex: 1 1 0;
  grid-template-rows: minmax(13.5rem, 1fr);
}
.bandwidth > .chart-card {
  min-height: 0;
}
</style>
