<script setup lang="ts">
import { ArrowDown, Download, Layers, List, ScanSearch } from '@lucide/vue'
import { computed } from 'vue'
import { t, words } from '#renderer/shell/wording.ts'
import { withDefaults } from '#shared/crawler/settings.ts'
import { useCrawl } from '../crawl-store.ts'
import { useCrawlForm } from '../form-store.ts'

/** Past this many, a cell stands for several workers. */
const maxCells = 64

const [crawl, typed] = [useCrawl(), useCrawlForm()]

const stages = computed(() => {
  const { run, job } = crawl
  const planned = withDefaults((run && job.input) ?? typed.input)
  const team = (active = 0, limit = 1): { value: string; cells: number; lit: number } => {
    const cells = Math.max(1, Math.min(maxCells, Math.round(limit)))
    const busy = job.running ? active : 0
    return { value: `${words.number(busy)} / ${words.number(limit)}`, cells, lit: Math.ceil((busy / limit) * cells) }
  }
  const found = run ? run.saved + run.failed + run.skipped + run.pending : 0
  const pages = { done: run?.analysers.pagesDone ?? 0, waiting: run?.analysers.pagesWaiting ?? 0 }
  const queued = run?.queue.length ?? 0
  const isSite = planned.sites.length > 0
  const room = Math.min(found, isSite ? (run?.queue.capacity ?? 0) : Infinity)

  return [
    isSite
      ? {
          name: 'analysers',
          icon: ScanSearch,
          ...team(run?.analysers.active, run?.cluster ? run.analysers.limit : planned.analysers),
          note: t('crawl.pipeline.pages', pages),
        }
      : { name: 'list', icon: List, note: t('crawl.pipeline.listRead', { count: found }) },
    {
      name: 'queue',
      icon: Layers,
      value: words.number(queued),
      fill: Math.min(1, queued / (room || 1)),
      note: t('crawl.pipeline.queued'),
    },
    {
      name: 'workers',
      icon: Download,
      ...team(run?.workers.active, run?.cluster ? run.workers.limit : planned.workers),
      note: run && t('crawl.pipeline.hosts', { count: run.hostCount }),
    },
  ]
})
</script>

<template>
  <ol class="pipeline">
    <li v-for="(stage, index) in stages" :key="stage.name" :class="stage.name">
      <ArrowDown v-if="index > 0" class="arrow" aria-hidden="true" />
      <div class="box">
        <p class="row">
          <component :is="stage.icon" aria-hidden="true" />
          <span class="grow">{{ t(`crawl.pipeline.${stage.name}`) }}</span>
          <strong v-if="'value' in stage" class="figures">{{ stage.value }}</strong>
        </p>
        <div v-if="'cells' in stage" class="cells" aria-hidden="true">
          <i v-for="cell in stage.cells" :key="cell" :class="{ lit: cell <= (stage.lit ?? 0) }" />
        </div>
        <div v-if="'fill' in stage" class="tank" aria-hidden="true"><i :style="{ scale: `${stage.fill} 1` }" /></div>
        <p v-if="stage.note" class="muted note figures">{{ stage.note }}</p>
      </div>
    </li>
  </ol>
</template>

<style scoped>
.pipeline {
  margin: 0;
  padding: 0;
  list-style: none;
  font-size: var(--text-sm);
}
li {
  --hue: var(--series-6);
}
.queue {
  --hue: var(--series-1);
}
.workers {
  --hue: var(--series-2);
}
.arrow {
  display: block;
  margin: 0.15rem auto;
  color: var(--text-muted);
}
.box {
  display: grid;
  gap: 0.4rem;
  padding: var(--space-2) var(--space-3);
  border: 1px solid var(--border);
  border-radius: var(--radius-lg);
  font-weight: 550;
}
.box svg {
  color: var(--hue);
}
.note {
  font-size: var(--text-xs);
  font-weight: 400;
}
.cells {
  display: grid;
  grid-template-columns: repeat(16, 1fr);
  gap: 2px;
}
.cells i {
  aspect-ratio: 1;
  border-radius: 25%;
  background: var(--border);
  scale: 0.6;
}
.cells .lit {
  background: var(--hue);
  scale: 1;
}
.tank {
  height: 0.6rem;
  overflow: hidden;
  border-radius: var(--radius-sm);
  background: var(--sunken);
}
.tank i {
  display: block;
  height: 100%;
  background: var(--hue);
  transform-origin: left;
}
</style>
