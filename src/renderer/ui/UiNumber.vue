<script setup lang="ts">
import { computed, useId } from 'vue'
import { words } from '#renderer/shell/wording.ts'
import UiField, { type FieldProps } from './UiField.vue'

defineProps<FieldProps & { min?: number; max?: number; step?: number | 'any'; unit?: string; placeholder?: string }>()
/** Undefined while the field is empty. Ranges are the schema's business: `min` and `max` only stop the arrows. */
const value = defineModel<number | undefined>()

const unitId = useId()

const update = (typed: number | string): void => void (value.value = typeof typed === 'number' ? typed : undefined)
const typed = computed({ get: () => value.value ?? '', set: update })

/** A browser in another language drops a decimal comma, which turns 7,5 into 75. Every browser takes a point. */
function takeComma(event: InputEvent): void {
  if (words.language !== 'fr' || !event.data?.includes(',')) return
  event.preventDefault()
  // A number input has no other way to insert text at its caret.
  document.execCommand('insertText', false, event.data.replaceAll(',', '.'))
}
</script>

<template>
  <UiField v-slot="{ control }" :label :hint :error :hide-label :disabled>
    <div class="row">
      <input
        v-model="typed"
        v-bind="control"
        :aria-describedby="[unit && unitId, control['aria-describedby']].filter(Boolean).join(' ') || undefined"
        class="control figures"
        type="number"
        :min
        :max
        :step
        :placeholder
        @beforeinput="takeComma"
      />
      <span v-if="unit" :id="unitId" class="muted small">{{ unit }}</span>
    </div>
  </UiField>
</template>
