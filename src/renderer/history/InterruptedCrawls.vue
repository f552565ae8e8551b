<script setup lang="ts">
import { Play, X } from '@lucide/vue'
import { computed, shallowReactive, shallowRef, watchEffect } from 'vue'
import { useRouter } from 'vue-router'
import { call, historyChanges } from '#renderer/shell/connection.ts'
import { requireIdle, useJob } from '#renderer/shell/jobs.ts'
import { t } from '#renderer/shell/wording.ts'
import UiButton from '#renderer/ui/UiButton.vue'
import UiNotice from '#renderer/ui/UiNotice.vue'
import { crawlJob } from '#shared/crawler/crawl.ts'
import { dismissInterrupted, type InterruptedCrawl, listInterrupted } from '#shared/history/runs.ts'
import { wordTime } from './run-labels.ts'

const router = useRouter()
const offers = shallowRef<InterruptedCrawl[]>([])

async function refresh(): Promise<void> {
  // A history that cannot be opened says so in its own screen, and when a run cannot be kept.
  offers.value = await call(listInterrupted, {}).catch(() => [])
}
void refresh()
historyChanges.on(() => offers.value.length > 0 && void refresh())

// A folder that has been taken up is in its own screen, which has a Resume button too.
const job = useJob(crawlJob)
const takenUp = shallowReactive(new Set<string | undefined>())
watchEffect(() => takenUp.add(job.status === 'failed' ? job.input?.out : job.progress?.folder))
/** One at a time, so that the screen keeps its room. */
const offer = computed(() => offers.value.find(({ folder }) => !takenUp.has(folder)))

async function resume(folder: string): Promise<void> {
  requireIdle(crawlJob)
  await router.push({ path: '/crawler/crawl', query: { resume: folder } })
}
</script>

<template>
  <UiNotice v-if="offer" class="offer" tone="warning" role="region" :aria-label="t('history.offer.label')">
    <p>{{ t('history.offer.text', { time: wordTime(offer.endedAt), count: offer.saved }) }}</p>
    <p class="small">{{ offer.folder }}</p>
    <template #actions>
      <UiButton small variant="primary" :icon="Play" @click="resume(offer.folder)">{{
        t('history.offer.resume')
      }}</UiButton>
      <UiButton
        small
        variant="ghost"
        :icon="X"
        :label="t('history.offer.dismiss')"
        @click="call(dismissInterrupted, { folder: offer.folder })"
      />
    </template>
  </UiNotice>
</template>

<style scoped>
.offer {
  border-width: 0 0 1px;
  border-radius: 0;
}
</style>
