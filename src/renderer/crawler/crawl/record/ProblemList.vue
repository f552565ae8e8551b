<script setup lang="ts">
import { CircleCheck } from '@lucide/vue'
import { computed } from 'vue'
import { t, words } from '#renderer/shell/wording.ts'
import UiTableCard from '#renderer/ui/table/UiTableCard.vue'
import UiBadge from '#renderer/ui/UiBadge.vue'
import UiEmpty from '#renderer/ui/UiEmpty.vue'
import { badLineTable, describeCause, statusTones } from '#shared/crawler/view.ts'
import type { Problem } from '#shared/problem.ts'
import { useCrawl } from '../crawl-store.ts'
import CrawlQuestion from '../live/CrawlQuestion.vue'

const crawl = useCrawl()
const causes = computed(() => crawl.record?.causes ?? [])
const described = computed(() => causes.value.map((group) => ({ ...group, ...describeCause(group, words) })))
const loginWanted = computed((): Problem | undefined => {
  const refused = crawl.canRetry && causes.value.find(({ problem }) => problem.values?.status === 401)
  return refused ? { code: 'login-wanted', values: { origin: new URL(refused.exampleUrl).origin } } : undefined
})
const badLines = computed(() => badLineTable(crawl.run ?? { badLines: [], badLineCount: 0 }, words))
</script>

<template>
  <UiEmpty v-if="causes.length + badLines.rows.length === 0" :icon="CircleCheck" :title="t('crawl.problems.none')" />
  <div v-else class="stack problems">
    <CrawlQuestion v-if="loginWanted" :problem="loginWanted" />
    <ul v-if="causes.length > 0" :aria-label="t('crawl.causes.title')">
      <li v-for="({ status, count, cause, advice, example }, index) in described" :key="index">
        <UiBadge class="figures" :tone="statusTones[status]">{{ count }}</UiBadge>
        <div class="grow">
          <h3>{{ cause }}</h3>
          <p class="small">{{ advice }}</p>
          <p class="muted small example">{{ example }}</p>
        </div>
      </li>
    </ul>
    <UiTableCard v-if="badLines.rows.length > 0" :table="badLines" />
  </div>
</template>

<style scoped>
.problems {
  padding: var(--space-3) var(--space-4);
}
ul {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: var(--space-3);
  margin: 0;
  padding: 0;
}
li {
  display: grid;
  grid-column: span 2;
  grid-template-columns: subgrid;
  place-items: start stretch;
}
.example {
  overflow-wrap: anywhere;
}
h3 {
  font-weight: 600;
  overflow-wrap: anywhere;
}
</style>
