<script setup lang="ts">
import { ArrowDownToLine, Check, LogOut } from '@lucide/vue'
import type { Component } from 'vue'
import { t, words } from '#renderer/shell/wording.ts'
import { seriesCount } from '#renderer/ui/palette.ts'
import UiBadge from '#renderer/ui/UiBadge.vue'
import UiSection from '#renderer/ui/UiSection.vue'
import type { WorkerRow, WorkerState } from '#shared/crawler/crawl.ts'
import type { Holder } from '#shared/crawler/results.ts'
import { shareOf } from '#shared/crawler/view.ts'
import type { Tone } from '#shared/view/fact.ts'

/** The workers of a run, or those that a record names. */
defineProps<{ workers: (WorkerRow | Holder)[] }>()

const looks: Record<WorkerState, { tone: Tone; icon?: Component }> = {
  working: { tone: 'info', icon: ArrowDownToLine },
  idle: { tone: 'good', icon: Check },
  'disk-full': { tone: 'warning' },
  'folder-gone': { tone: 'warning' },
  left: { tone: 'neutral', icon: LogOut },
  lost: { tone: 'bad' },
}
</script>

<template>
  <UiSection :title="t('cluster.machines.title')">
    <p v-if="workers.length === 0" class="muted small">{{ t('cluster.machines.none') }}</p>
    <ul v-else class="stack machines" :aria-label="t('cluster.machines.title')">
      <li
        v-for="(worker, index) in workers"
        :key="index"
        :style="{ borderColor: `var(--series-${index % seriesCount})` }"
      >
        <div class="row">
          <strong class="grow truncate small" :title="worker.name">{{ worker.name }}</strong>
          <UiBadge v-if="'state' in worker" v-bind="looks[worker.state]">{{
            t(`cluster.states.${worker.state}`)
          }}</UiBadge>
        </div>
        <p class="muted figures">
          {{ 'state' in worker ? words.rate(worker.bitsPerSecond) : words.bytes(worker.bytes) }} ·
          {{ t('cluster.machines.fileCount', { count: worker.files }) }}
        </p>
        <p class="muted figures">
          {{ t('cluster.machines.shareOf', { share: words.percent(shareOf(worker, workers)) }) }}
        </p>
      </li>
    </ul>
  </UiSection>
</template>

<style scoped>
.machines {
  margin: 0;
  padding: 0;
  list-style: none;
}
li {
  padding-left: var(--space-2);
  border-left: 4px solid;
}
.figures {
  font-size: var(--text-xs);
}
</style>
