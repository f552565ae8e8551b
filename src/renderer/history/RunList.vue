<script setup lang="ts">
import { useVirtualizer } from '@tanstack/vue-virtual'
import { computed, ref, useTemplateRef } from 'vue'
import type { RunEntry } from '../../shared/history/runs.ts'
import { t, words } from '../platform/wording.ts'
import { toneIcons } from '../ui/tone.ts'
import UiText from '../ui/UiText.vue'
import { nameOf } from './history-store.ts'
import { withoutAccents } from './without-accents.ts'

const props = defineProps<{ entries: RunEntry[]; ticked: number[]; current?: number }>()
defineEmits<{ tick: [id: number]; show: [id: number] }>()

const rowHeight = 72
const search = ref('')
const scroller = useTemplateRef<HTMLElement>('scroller')
const dates = computed(
  () =>
    new Intl.DateTimeFormat(words.language === 'en' ? 'en-GB' : words.language, {
      dateStyle: 'medium',
      timeStyle: 'short',
    }),
)

const fold = (text: string): string =>
  withoutAccents(text)
    .replace(/\p{Pd}/gu, '-')
    .toLowerCase()
const found = computed(() => {
  const wanted = fold(search.value).split(/\s+/).filter(Boolean)
  return props.entries.filter(({ name, captions }) =>
    wanted.every((word) => fold([name, ...Object.values(captions?.[words.language] ?? {})].join(' ')).includes(word)),
  )
})
const virtualizer = useVirtualizer(
  computed(() => ({
    count: found.value.length,
    getScrollElement: () => scroller.value,
    estimateSize: () => rowHeight,
    overscan: 4,
  })),
)
const visible = computed(() =>
  virtualizer.value.getVirtualItems().map(({ index, start }) => ({ entry: found.value[index], start })),
)
</script>

<template>
  <div class="runs">
    <UiText
      v-model="search"
      class="search"
      type="search"
      hide-label
      :label="t('history.search')"
      :placeholder="t('history.search')"
    />
    <div ref="scroller" class="scroller">
      <ul :aria-label="t('history.title')" :style="{ height: `${found.length * rowHeight}px` }">
        <li
          v-for="{ entry, start } in visible"
          :key="entry.id"
          :class="{ current: entry.id === current }"
          :style="{ top: `${start}px`, height: `${rowHeight}px` }"
        >
          <label
            ><input
              type="checkbox"
              :checked="ticked.includes(entry.id)"
              :aria-label="t('history.tick', { name: nameOf(entry, words.language) })"
              @change="$emit('tick', entry.id)"
          /></label>
          <button type="button" :aria-current="entry.id === current" @click="$emit('show', entry.id)">
            <strong class="truncate">{{ nameOf(entry, words.language) }}</strong>
            <span class="row small muted">
              <component
                :is="toneIcons[entry.captions.tone]"
                v-if="entry.captions?.tone"
                :class="['sign', `tone-${entry.captions.tone}`]"
                aria-hidden="true"
              />
              <span class="truncate">{{ entry.captions?.[words.language].headline }}</span>
            </span>
            <span class="muted when"
              >{{ dates.format(entry.endedAt)
              }}<template v-if="entry.cancelled"> · {{ t('ui.status.cancelled') }}</template></span
            >
          </button>
        </li>
      </ul>
      <p v-if="found.length === 0" class="muted search">{{ t('history.noMatch') }}</p>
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
.search {
  padding: var(--space-3);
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
  padding: 0 var(--space-3) 0 0;
  border: 0;
  background: none;
  text-align: left;
  outline-offset: -2px;
}
strong {
  font-weight: 600;
}
.sign {
  color: var(--tone);
}
.when {
  font-size: var(--text-xs);
}
</style>
