<script setup lang="ts">
import UiField, { type FieldProps } from './UiField.vue'

defineProps<FieldProps & { min: number; max: number; step?: number; valueText?: string }>()
const value = defineModel<number>({ required: true })
</script>

<template>
  <UiField v-slot="{ control }" :label :hint :error :hide-label :disabled>
    <div class="row">
      <input
        v-model.number="value"
        v-bind="control"
        :min
        :max
        :step
        class="grow"
        type="range"
        :aria-valuetext="valueText"
      />
      <span v-if="valueText" class="muted small figures" aria-hidden="true">{{ valueText }}</span>
    </div>
  </UiField>
</template>
