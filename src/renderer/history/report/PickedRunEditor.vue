<script setup lang="ts">
import { ArrowDown, ArrowUp, X } from '@lucide/vue'
import { t } from '#renderer/shell/wording.ts'
import UiBadge from '#renderer/ui/UiBadge.vue'
import UiButton from '#renderer/ui/UiButton.vue'
import UiSwitch from '#renderer/ui/UiSwitch.vue'
import UiText from '#renderer/ui/UiText.vue'
import type { RunChoice } from '#shared/history/draft.ts'
import type { RunDescription } from '../run-view.ts'
import { partsOf } from './compose.ts'

/** A run that is deleted, or still loading, has no description. */
defineProps<{
  title: string
  choice: RunChoice
  description?: RunDescription
  isInBin: boolean
  isFirst: boolean
  isLast: boolean
}>()
defineEmits<{ choose: [change: Partial<RunChoice>]; move: [by: -1 | 1]; remove: [] }>()

const toggled = (keys: string[], key: string): string[] =>
  keys.includes(key) ? keys.filter((other) => other !== key) : [...keys, key]
</script>

<template>
  <div class="stack run" role="group" :aria-label="title">
    <div class="row">
      <h3 class="grow">{{ title }}</h3>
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
    <UiBadge v-if="isInBin" tone="warning">{{ t('report.runInBin') }}</UiBadge>
    <UiText
      :model-value="choice.note"
      :rows="2"
      hide-label
      :label="t('report.note')"
      :placeholder="t('report.note')"
      @update:model-value="$emit('choose', { note: $event })"
    />
    <UiSwitch
      v-for="part in description ? partsOf(description) : []"
      :key="part.key"
      :label="t(`report.parts.${part.kind}`, { title: part.title })"
      :model-value="!choice.omitted.includes(part.key)"
      @update:model-value="$emit('choose', { omitted: toggled(choice.omitted, part.key) })"
    />
    <UiSwitch
      v-for="variant in description?.variants"
      :key="variant.id"
      :label="t('report.parts.chart', { title: variant.title })"
      :model-value="choice.variants.includes(variant.id)"
      @update:model-value="$emit('choose', { variants: toggled(choice.variants, variant.id) })"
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
