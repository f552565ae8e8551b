<script setup lang="ts">
import { FolderOpen, Pause, RotateCw, StepForward } from '@lucide/vue'
import { useMediaQuery } from '@vueuse/core'
import { computed } from 'vue'
import { choosePath } from '#renderer/shell/files.ts'
import type { JobHandle } from '#renderer/shell/jobs.ts'
import { t, words } from '#renderer/shell/wording.ts'
import UiButton from '#renderer/ui/UiButton.vue'
import UiJobBar from '#renderer/ui/UiJobBar.vue'
import { canResume, isFinished } from '#shared/crawler/finished.ts'
import { useCrawl } from '../crawl-store.ts'

const crawl = useCrawl()
const paused = computed(() => crawl.job.running && !!crawl.run?.paused)
const isNarrow = useMediaQuery('(max-width: 1200px)')
const isCrowded = computed(() => isNarrow.value && !!crawl.record)
const atRest = (status: 'idle' | 'done'): Pick<JobHandle, 'status' | 'running' | 'cancel'> => ({
  status,
  running: false,
  cancel: () => undefined,
})

/** A run that was cancelled, or failed, says so. Otherwise it is its record that tells whether it is finished. */
const state = computed(() => {
  const { job, opened, record, isAsking } = crawl
  if (isAsking) return { job: atRest('idle'), statusText: t('crawl.progress.asking') }
  if (!record || (!opened && job.status !== 'done')) return { job }
  if (isFinished(record)) return { job: atRest('done') }
  const isUnknown = record.unread?.code === 'list-unknown' && !canResume(record)
  return { job: atRest('idle'), statusText: t(isUnknown ? 'crawl.progress.unknown' : 'crawl.progress.unfinished') }
})

const counts = computed(() => {
  if (!crawl.record) return undefined
  const { saved, failed, skipped, pending } = crawl.record
  return { done: saved + failed + skipped, total: saved + failed + skipped + pending }
})
const fraction = computed(() => {
  // Of a list that was not read to its end, the length is unknown.
  if (!counts.value || (crawl.record?.unread && crawl.record.unread.code !== 'list-unread')) return undefined
  return crawl.run?.fraction ?? (crawl.record?.unread ? undefined : counts.value.done / (counts.value.total || 1))
})
const text = computed(() => {
  if (!counts.value) return undefined
  const { run, record, job } = crawl
  const left = job.running && !paused.value ? run?.secondsLeft : undefined
  return [
    paused.value && t('crawl.progress.paused'),
    t(run?.discovering || record?.unread ? 'crawl.progress.linksSoFar' : 'crawl.progress.links', counts.value),
    record?.failed && t('crawl.problems.failed', { count: record.failed }),
    left !== undefined && t('crawl.progress.left', { time: words.seconds(Math.ceil(left) || 1) }),
  ]
    .filter(Boolean)
    .join(' · ')
})

async function openFolder(): Promise<void> {
  const folder = await choosePath({ kind: 'folder', title: t('crawl.actions.open') })
  if (folder) await crawl.open(folder)
}
</script>

<template>
  <UiJobBar v-bind="state" :start-label="t('crawl.actions.start')" :fraction :text @start="crawl.start">
    <UiButton
      v-if="crawl.job.running"
      :icon="paused ? StepForward : Pause"
      @click="crawl.job.signal(paused ? 'resume' : 'pause')"
    >
      {{ t(paused ? 'crawl.actions.resume' : 'crawl.actions.pause') }}
    </UiButton>
    <UiButton v-if="crawl.canResume" :icon="StepForward" @click="crawl.carryOn(false)">{{
      t('crawl.actions.resume')
    }}</UiButton>
    <UiButton v-if="crawl.canRetry" :icon="RotateCw" @click="crawl.carryOn(true)">{{
      t('crawl.actions.retry')
    }}</UiButton>
    <template #end>
      <UiButton
        v-if="isCrowded"
        variant="ghost"
        :icon="FolderOpen"
        :label="`${t('crawl.actions.open')}…`"
        :disabled="crawl.job.running"
        @click="openFolder"
      />
      <UiButton v-else variant="ghost" :icon="FolderOpen" :disabled="crawl.job.running" @click="openFolder">
        {{ t('crawl.actions.open') }}…
      </UiButton>
    </template>
  </UiJobBar>
</template>
