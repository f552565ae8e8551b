<script setup lang="ts">
import { Copy, FlaskConical, FolderOpen } from '@lucide/vue'
import { useClipboard } from '@vueuse/core'
import { computed } from 'vue'
import WorkerList from '#renderer/crawler/cluster/WorkerList.vue'
import { call, isDesktop } from '#renderer/shell/connection.ts'
import { showToast } from '#renderer/shell/toasts.ts'
import { t, words } from '#renderer/shell/wording.ts'
import UiBadge from '#renderer/ui/UiBadge.vue'
import UiButton from '#renderer/ui/UiButton.vue'
import UiFacts from '#renderer/ui/UiFacts.vue'
import UiSection from '#renderer/ui/UiSection.vue'
import { columnFacts, type FigureName, figureOf, totalFigures } from '#shared/crawler/view.ts'
import { revealNatively } from '#shared/files.ts'
import { useCrawl } from '../crawl-store.ts'
import CrawlPipeline from './CrawlPipeline.vue'

const crawl = useCrawl()
const { copy } = useClipboard({ legacy: true })

const facts = computed(() => {
  const { run, record, job, form, past } = crawl
  const shown = record ?? { saved: 0, failed: 0, skipped: 0, bytes: 0, discarded: form.discard }
  const ofRun: FigureName[] = past ? [] : [run && !job.running ? 'meanBandwidth' : 'bandwidth', 'elapsed']
  return [...ofRun, ...totalFigures].map((name) => figureOf(name, shown, words))
})
const folder = computed(() => (crawl.record?.discarded ? undefined : crawl.record?.folder))

async function showFolder(path: string): Promise<void> {
  if (isDesktop) return call(revealNatively, { path })
  await copy(path)
  showToast(t('crawl.actions.copied'))
}
</script>

<template>
  <UiSection :title="t('crawl.figures.title')">
    <template v-if="crawl.run?.emulated" #actions>
      <UiBadge tone="info" :icon="FlaskConical">{{ t('ui.emulated') }}</UiBadge>
    </template>
    <UiFacts class="facts" :facts tiles />
    <p v-for="{ label, value } in columnFacts(crawl.run?.column, words)" :key="label" class="small column">
      {{ label }} <strong>{{ value }}</strong>
    </p>
  </UiSection>
  <WorkerList v-if="crawl.run?.cluster" :workers="crawl.run.cluster.workers" />
  <WorkerList v-else-if="crawl.past?.holders.length" :workers="crawl.past.holders" />
  <UiSection v-if="!crawl.past" :title="t('crawl.pipeline.title')"><CrawlPipeline /></UiSection>
  <UiSection v-if="folder" :title="t('crawl.figures.folder')">
    <template #actions>
      <UiButton
        small
        variant="ghost"
        :icon="isDesktop ? FolderOpen : Copy"
        :label="t(isDesktop ? 'crawl.actions.reveal' : 'crawl.actions.copyFolder')"
        @click="showFolder(folder)"
      />
    </template>
    <p class="mono muted path">{{ folder }}</p>
  </UiSection>
</template>

<style scoped>
.facts.tiles {
  grid-template-columns: repeat(2, minmax(0, 1fr));
}
.facts.tiles :deep(dd) {
  font-size: clamp(0.95rem, 1.25vw, 1.25rem);
}
.column {
  overflow-wrap: anywhere;
}
.path {
  font-size: var(--text-xs);
  overflow-wrap: anywhere;
}
</style>
