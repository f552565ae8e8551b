<script setup lang="ts" generic="Row">
import { ArrowDown, ArrowUp } from '@lucide/vue'
import { useVirtualizer } from '@tanstack/vue-virtual'
import { type ComponentPublicInstance, computed, shallowRef, useTemplateRef } from 'vue'
import { t, words } from '#renderer/shell/wording.ts'
import { cellText, type Column, isNumeric, type TableSpec } from '#shared/view/table.ts'

/** Draws only the visible rows. With `total`, rows come a page at a time through `rowAt`, and cannot be sorted. */
const props = defineProps<{
  table: TableSpec<Row>
  total?: number
  rowAt?: (index: number) => Row | undefined
  empty?: string
}>()
defineSlots<Record<string, (cell: { row: Row }) => unknown>>()

const rowHeight = 30
const collator = new Intl.Collator(undefined, { numeric: true })
const scroller = useTemplateRef<HTMLElement>('scroller')
const order = shallowRef<{ key: string; sign: 1 | -1 }>()

const sorted = computed(() => {
  const column = props.table.columns.find(({ key }) => key === order.value?.key)
  const sign = order.value?.sign ?? 1
  if (!column) return props.table.rows
  return props.table.rows.toSorted((first, second) => {
    const [a, b] = [column.value(first) ?? undefined, column.value(second) ?? undefined]
    if (a === undefined || b === undefined) return Number(a === undefined) - Number(b === undefined)
    return sign * (typeof a === 'number' && typeof b === 'number' ? a - b : collator.compare(String(a), String(b)))
  })
})
const count = computed(() => props.total ?? sorted.value.length)
const virtualizer = useVirtualizer(
  computed(() => ({
    count: count.value,
    getScrollElement: () => scroller.value,
    estimateSize: () => rowHeight,
    overscan: 6,
  })),
)
const visible = computed(() =>
  virtualizer.value
    .getVirtualItems()
    .map(({ index, start }) => ({ index, start, row: props.rowAt ? props.rowAt(index) : sorted.value[index] })),
)
/** A row grows with the text that wraps in it. */
const measure = (row: Element | ComponentPublicInstance | null): void =>
  virtualizer.value.measureElement(row as Element | null)
const layout = computed(() => {
  const widths = props.table.columns.map(({ width = 1 }) => width)
  return {
    '--columns': widths.map((width) => `minmax(0, ${width}fr)`).join(' '),
    '--least-width': `${widths.reduce((sum, width) => sum + width, 0) * 5.2}rem`,
    '--row-height': `${rowHeight}px`,
  }
})

const signOf = ({ key }: Column<Row>): number => (order.value?.key === key ? order.value.sign : 0)
const sortBy = (column: Column<Row>): void =>
  void (order.value = { key: column.key, sign: signOf(column) === 1 ? -1 : 1 })
</script>

<template>
  <div
    ref="scroller"
    class="table figures"
    role="table"
    tabindex="0"
    :aria-label="table.title"
    :aria-rowcount="count + 1"
    :style="layout"
  >
    <div class="line head" role="row" :aria-rowindex="1">
      <div
        v-for="column in table.columns"
        :key="column.key"
        role="columnheader"
        :class="{ numeric: isNumeric(column) }"
        :aria-sort="(['descending', undefined, 'ascending'] as const)[signOf(column) + 1]"
      >
        <template v-if="rowAt">{{ column.title }}</template>
        <button v-else type="button" @click="sortBy(column)">
          {{ column.title
          }}<component :is="signOf(column) > 0 ? ArrowUp : ArrowDown" v-if="signOf(column)" aria-hidden="true" />
        </button>
      </div>
    </div>
    <div v-if="count === 0" role="row">
      <p class="muted none" role="cell">{{ empty ?? t('ui.noRows') }}</p>
    </div>
    <div v-else class="body" role="rowgroup" :style="{ height: `${virtualizer.getTotalSize()}px` }">
      <div
        v-for="{ index, start, row } in visible"
        :key="index"
        :ref="measure"
        :data-index="index"
        class="line"
        role="row"
        :aria-rowindex="index + 2"
        :style="{ top: `${start}px` }"
      >
        <div
          v-for="column in table.columns"
          :key="column.key"
          role="cell"
          :class="['truncate', { numeric: isNumeric(column) }]"
        >
          <slot v-if="row !== undefined" :name="column.key" :row>
            <span class="text">{{ cellText(column, row, words) }}</span>
          </slot>
        </div>
      </div>
    </div>
  </div>
</template>

<style scoped>
.table {
  flex: 1 1 auto;
  min-height: 5rem;
  max-height: 100vh;
  overflow: auto;
  font-size: var(--text-sm);
  outline-offset: -2px;
}
.line {
  display: grid;
  grid-template-columns: var(--columns);
  align-items: center;
  min-width: var(--least-width);
  padding: 0 var(--space-2);
  border-bottom: 1px solid var(--border);
}
.line > div {
  padding: 0 var(--space-2);
}
.head {
  position: sticky;
  top: 0;
  z-index: 1;
  min-height: var(--row-height);
  background: var(--surface);
  color: var(--text-muted);
  font-size: var(--text-xs);
  font-weight: 600;
  line-height: 1.2;
}
.head button {
  display: inline-flex;
  align-items: center;
  gap: 0.2em;
  min-height: 1.75rem;
  padding: 0;
  border: 0;
  background: none;
  text-align: inherit;
}
.body {
  position: relative;
}
.body .line {
  position: absolute;
  width: 100%;
  min-height: var(--row-height);
}
.text {
  display: block;
  padding: 0.2em 0;
  line-height: 1.25;
  overflow-wrap: anywhere;
  white-space: normal;
}
.body .line:hover {
  background: var(--background);
}
.numeric {
  text-align: right;
}
.none {
  padding: var(--space-4);
  text-align: center;
}
</style>
