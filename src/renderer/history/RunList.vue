<script setup lang="ts">
import { useVirtualizer } from '@tanstack/vue-virtual'
import { computed, useTemplateRef } from 'vue'
import { t, words } from '#renderer/shell/wording.ts'
import { toneIcons } from '#renderer/ui/tone.ts'
import UiSelect from '#renderer/ui/UiSelect.vue'
import UiText from '#renderer/ui/UiText.vue'
import type { RunEntry } from '#shared/history/runs.ts'
import { useHistory } from './history-store.ts'
import { periods } from './periods.ts'
import { type RunFilter, runKinds } from './run-filter.ts'
import { wordTime } from './run-labels.ts'

/** `entries` are those that pass the filter. */
const props = defineProps<{ entries: RunEntry[]; ticked: number[]; current?: number }>()
defineEmits<{ tick: [id: number]; show: [id: number] }>()
const filter = defineModel<RunFilter>('filter', { required: true })
const history = useHistory()

const scroller = useTemplateRef<HTMLElement>('scroller')
const virtualizer = useVirtualizer(
  computed(() => {
    const { entries } = props
    return {
      count: entries.length,
      getScrollElement: () => scroller.value,
      getItemKey: (index: number) => entries[index].id,
      estimateSize: () => 90,
      overscan: 4,
    }
  }),
)
const visible = computed(() =>
  virtualizer.value.getVirtualItems().map(({ index, start }) => ({ entry: props.entries[index], index, start })),
)
const measure = (row: unknown): void => virtualizer.value.measureElement(row as Element | null)
</script>

<template>
  <div class="runs">
    <div class="pair filters">
      <UiText
        v-model="filter.search"
        class="search"
        type="search"
        hide-label
        :label="t('history.search')"
        :placeholder="t('history.search')"
      />
      <UiSelect
        v-model="filter.kind"
        hide-label
        :label="t('history.kind')"
        :options="(['any', ...runKinds] as const).map((value) => ({ value, label: t(`history.kinds.${value}`) }))"
      />
      <UiSelect
        v-model="filter.period"
        hide-label
        :label="t('history.period')"
        :options="periods.map((value) => ({ value, label: t(`history.periods.${value}`) }))"
      />
    </div>
    <div ref="scroller" class="scroller">
      <ul :aria-label="t('history.title')" :style="{ height: `${virtualizer.getTotalSize()}px` }">
        <li
          v-for="{ entry, index, start } in visible"
          :key="entry.id"
          :ref="measure"
          :data-index="index"
          :class="{ current: entry.id === current }"
          :style="{ top: `${start}px` }"
        >
          <label
            ><input
              type="checkbox"
              :checked="ticked.includes(entry.id)"
              :aria-label="t('history.tick', { name: history.labelOf(entry.id) })"
              @change="$emit('tick', entry.id)"
          /></label>
          <button type="button" :aria-current="entry.id === current" @click="$emit('show', entry.id)">
            <strong>{{ history.labelOf(entry.id) }}</strong>
            <span class="small muted">
              <component
                :is="toneIcons[entry.captions.tone]"
                v-if="entry.captions?.tone"
                :class="['sign', `tone-${entry.captions.tone}`]"
                aria-hidden="true"
              />
              {{ entry.captions?.[words.language].headline }}
            </span>
            <span class="muted when"
              >{{ wordTime(entry.endedAt)
              }}<template v-if="entry.ending !== 'done'">
                · <b>{{ t(`ui.status.${entry.ending}`) }}</b></template
              ></span
            >
          </button>
        </li>
      </ul>
      <p v-if="entries.length === 0" class="muted filters">{{ t('history.noMatch') }}</p>
    </div>
  </div>
</template>

<style scoped>
.runs {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 14rem;
}
.filters {
  column-gap: var(--space-1);
  padding: var(--space-3);
}
.search {
  grid-column: 1 / -1;
}
.filters :deep(select) {
  padding-inline: var(--space-1) 0;
  font-size: var(--text-xs);
}
.scroller {
  flex: 1 1 0;
  overflow: auto;
  border-top: 1px solid var(--border);
}
ul {
  position: relative;
  margin: 0;
  padding: 0;
  list-style: none;
}
li {
  position: absolute;
  display: flex;
  width: 100%;
  border-bottom: 1px solid var(--border);
}
li:hover {
  background: var(--background);
}
li.current {
  background: var(--accent-soft);
}
label {
  display: grid;
  place-items: center;
  padding: 0 var(--space-3);
  cursor: pointer;
}
input {
  width: 1.1rem;
  height: 1.1rem;
  margin: 0;
}
button {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr);
  align-content: center;
  gap: 2px;
  padding: var(--space-2) var(--space-3) var(--space-2) 0;
  border: 0;
  background: none;
  line-height: 1.3;
  text-align: left;
  overflow-wrap: anywhere;
  outline-offset: -2px;
}
strong {
  font-weight: 600;
}
.sign {
  color: var(--tone);
  vertical-align: -0.2em;
}
.when {
  font-size: var(--text-xs);
}
</style>
