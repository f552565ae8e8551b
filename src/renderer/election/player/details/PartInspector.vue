<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import { t, words } from '#renderer/shell/wording.ts'
import UiSection from '#renderer/ui/UiSection.vue'
import { roleName } from '../ring/draw-ring.ts'
import { isOnChannel } from '../state/selection.ts'
import type { ShownRun } from '../state/shown-run.ts'
import { usePlayer } from '../state/store.ts'
import PartPicker from './PartPicker.vue'

const maxRows = 24
const maxCharacters = 400

const { run } = defineProps<{ run: ShownRun }>()
const player = usePlayer()

function show(value: unknown): string {
  const text = JSON.stringify(value)?.replaceAll(',', ', ') ?? '–'
  return text.length > maxCharacters ? `${text.slice(0, maxCharacters)}…` : text
}

const fieldsOf = (state: unknown): Record<string, unknown> =>
  state && typeof state === 'object' && !Array.isArray(state) ? { ...state } : { state }

function inspectProcess(position: number): {
  heading: string
  rows: { name: string; value: string; changed?: boolean }[]
} {
  const process = run.processes[position - 1]
  const before = fieldsOf(run.replay.process(position, Math.max(0, run.step - 1)).state)
  return {
    heading: [process.name, t('player.position', { position }).toLowerCase(), roleName(process, words)].join(' · '),
    rows: Object.entries(fieldsOf(process.state)).map(([name, value]) => {
      const text = show(value)
      return { name, value: text, changed: text !== show(before[name]) }
    }),
  }
}

const inspected = computed((): ReturnType<typeof inspectProcess> => {
  const { selection } = player
  if (!selection || 'position' in selection) return inspectProcess(selection?.position ?? run.current?.position ?? 1)
  const queue = run.messages.filter((message) => message.fate !== 'lost' && isOnChannel(message, selection))
  return {
    heading: queue.length > 0 ? t('player.inspector.queue', { count: queue.length }) : t('player.inspector.empty'),
    rows: queue.map(({ content }, index) => ({ name: `${index + 1}.`, value: show(content) })),
  }
})

const contents = useTemplateRef('contents')
watch(
  () => player.selection,
  (part) => part && contents.value?.scrollIntoView({ block: 'nearest' }),
  { flush: 'post' },
)
</script>

<template>
  <UiSection :title="t('player.inspector.title')" :aria-label="t('player.inspector.title')">
    <PartPicker :run />
    <div ref="contents" class="contents">
      <p class="small heading">{{ inspected.heading }}</p>
      <dl class="mono">
        <div v-for="{ name, value, changed } in inspected.rows.slice(0, maxRows)" :key="name">
          <dt class="muted">{{ name }}</dt>
          <dd>
            <component :is="changed ? 'mark' : 'span'">{{ value }}</component>
          </dd>
        </div>
      </dl>
    </div>
  </UiSection>
</template>

<style scoped>
.contents {
  scroll-margin: var(--space-3);
}
.heading {
  font-weight: 600;
}
dl {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  column-gap: var(--space-3);
  font-size: var(--text-xs);
  overflow-wrap: anywhere;
}
dl > div {
  display: contents;
}
mark {
  background: var(--warning-soft);
  color: inherit;
  font-weight: 700;
}
</style>
