<script setup lang="ts">
import { ArrowDown, ArrowUp, X } from '@lucide/vue'
import { t } from '../../platform/wording.ts'
import UiButton from '../../ui/UiButton.vue'
import UiSwitch from '../../ui/UiSwitch.vue'
import UiText from '../../ui/UiText.vue'
import type { RunDescription } from '../../platform/run-view.ts'
import { partsOf } from './compose.ts'

defineProps<{ description: RunDescription; isFirst: boolean; isLast: boolean }>()
defineEmits<{ move: [by: -1 | 1]; remove: [] }>()
const note = defineModel<string>('note', { required: true })
const omitted = defineModel<string[]>('omitted', { required: true })
const variants = defineModel<string[]>('variants', { required: true })

const toggled = (keys: string[], key: string): string[] =>
  keys.includes(key) ? keys.filter((other) => other !== key) : [...keys, key]
</script>

<template>
  <div class="stack run" role="group" :aria-label="description.title">
    <div class="row">
      <h3 class="grow">{{ description.title }}</h3>
      <UiButton
        small
        variant="ghost"
        :icon="ArrowUp"
        :label="t('report.moveUp')"
        :disabled="isFirst"
        @click="$emit('move', -1)"
      />
      <UiButton
        small
        variant="ghost"
        :icon="ArrowDown"
        :label="t('report.moveDown')"
        :disabled="isLast"
        @click="$emit('move', 1)"
      />
      <UiButton small variant="ghost" :icon="X" :label="t('report.remove')" @click="$emit('remove')" />
    </div>
    <UiText v-model="note" :rows="2" hide-label :label="t('report.note')" :placeholder="t('report.note')" />
    <UiSwitch
      v-for="{ key, kind, title } in partsOf(description)"
      :key
      :label="t(`report.parts.${kind}`, { title })"
      :model-value="!omitted.includes(key)"
      @update:model-value="omitted = toggled(omitted, key)"
    />
    <UiSwitch
      v-for="{ id, title } in description.variants"
      :key="id"
      :label="t('report.parts.chart', { title })"
      :model-value="variants.includes(id)"
      @update:model-value="variants = toggled(variants, id)"
    />
  </div>
</template>

<style scoped>
.run {
  gap: var(--space-2);
  padding: var(--space-2) var(--space-3) var(--space-3);
  border: 1px solid var(--border);
  border-radius: var(--radius);
}
.row {
  gap: 0;
}
h3 {
  font-size: var(--text-sm);
  overflow-wrap: anywhere;
}
</style>
