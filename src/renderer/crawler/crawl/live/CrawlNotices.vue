<script setup lang="ts">
import { computed } from 'vue'
import { t, words } from '#renderer/shell/wording.ts'
import UiButton from '#renderer/ui/UiButton.vue'
import UiNotice from '#renderer/ui/UiNotice.vue'
import UiProblem from '#renderer/ui/UiProblem.vue'
import { wasComplete, whyUnfinished } from '#shared/crawler/finished.ts'
import { crawlOptions } from '#shared/crawler/settings.ts'
import { renameField, withLabel } from '#shared/settings/display.ts'
import { useCrawl } from '../crawl-store.ts'
import CrawlQuestion from './CrawlQuestion.vue'

const needList = ['list-gone', 'list-changed', 'list-unknown']

const crawl = useCrawl()
const problem = computed(() => {
  const paused = crawl.run?.paused
  if (!crawl.problem) return paused?.code === 'crawl-paused' ? undefined : paused
  // A fault in a part, such as `list.column`, goes by the name of the whole.
  const [key] = String(crawl.problem.values?.field).split('.')
  return withLabel(renameField(crawl.problem, key), crawlOptions, words)
})
/** What the counts in the bar do not tell. */
const shortfall = computed(() => {
  const why = crawl.record && !problem.value ? whyUnfinished(crawl.record) : undefined
  return why && [...needList, 'files-missing'].includes(why.code) ? why : undefined
})
const offersFolder = computed(
  () => !crawl.job.running && !crawl.record?.discarded && crawl.form.out !== crawl.record?.folder,
)
const waiting = computed(() => (crawl.job.running ? crawl.run?.cluster?.waiting : undefined))
const retrying = computed(() => (crawl.job.running && !crawl.run?.paused ? crawl.run?.retrying : undefined))
</script>

<template>
  <CrawlQuestion v-if="problem && crawl.isAsking" :problem />
  <UiProblem v-else :problem />
  <UiNotice v-if="shortfall" tone="warning">
    <p>{{ words.explain(shortfall) }}</p>
    <UiButton
      v-if="offersFolder && needList.includes(shortfall.code)"
      small
      class="offer"
      @click="Object.assign(crawl.form, { out: crawl.record?.folder, discard: false })"
    >
      {{ t('crawl.question.useFolder') }}
    </UiButton>
  </UiNotice>
  <UiNotice v-if="crawl.job.status === 'done' && crawl.run && wasComplete(crawl.run)">
    {{ t('crawl.progress.wasComplete') }}
  </UiNotice>
  <UiNotice v-if="waiting" tone="warning">{{ words.explain(waiting) }}</UiNotice>
  <UiNotice v-else-if="retrying">
    {{ t('crawl.progress.retrying', { host: retrying.host, cause: words.problem(retrying.problem) }) }}
    {{ t('crawl.progress.mayPass') }} {{ t('crawl.progress.ifCancelled') }}
  </UiNotice>
  <UiNotice v-if="crawl.run?.pageLimitReached" tone="warning">{{ t('crawl.progress.pageLimit') }}</UiNotice>
</template>

<style scoped>
.offer {
  margin-top: var(--space-2);
}
</style>
