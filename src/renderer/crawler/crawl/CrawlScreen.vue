<script setup lang="ts">
import { computed } from 'vue'
import { t, words } from '../../platform/wording.ts'
import UiChartCard from '../../ui/chart/UiChartCard.vue'
import UiNotice from '../../ui/UiNotice.vue'
import UiProblem from '../../ui/UiProblem.vue'
import UiWorkbench from '../../ui/UiWorkbench.vue'
import { sharesChart } from '../cluster/cluster-views.ts'
import { useCrawl } from './crawl-store.ts'
import { bandwidthChart } from './crawl-views.ts'
import CrawlBar from './live/CrawlBar.vue'
import CrawlDetails from './live/CrawlDetails.vue'
import RecordTabs from './record/RecordTabs.vue'
import CrawlSetup from './setup/CrawlSetup.vue'

const crawl = useCrawl()
const chart = computed(() =>
  crawl.run?.cluster
    ? sharesChart(crawl.run.cluster, words)
    : bandwidthChart(crawl.run?.bandwidth, crawl.job.input?.maxBitsPerSecond, words),
)
const stall = computed(() => (crawl.run?.paused?.code === 'crawl-paused' ? undefined : crawl.run?.paused))
const waiting = computed(() => (crawl.job.running ? crawl.run?.cluster?.waiting : undefined))
</script>

<template>
  <UiWorkbench>
    <template #setup><CrawlSetup /></template>
    <UiProblem :problem="crawl.problem ?? stall" />
    <UiNotice v-if="waiting" tone="warning">{{ words.problem(waiting) }} {{ words.advice(waiting) }}</UiNotice>
    <UiNotice v-if="crawl.run?.pageLimitReached" tone="warning">{{ t('crawl.progress.pageLimit') }}</UiNotice>
    <RecordTabs />
    <div v-if="!crawl.opened" :class="['bandwidth', { large: crawl.isElsewhere && crawl.tab === 'gallery' }]">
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
