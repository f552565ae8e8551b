<script setup lang="ts" generic="Value">
import type { Option } from './option.ts'
import UiField, { type FieldProps } from './UiField.vue'

defineProps<FieldProps & { options: readonly Option<Value>[] }>()
const chosen = defineModel<Value>({ required: true })
</script>

<template>
  <UiField v-slot="{ control }" :label :hint :error :hide-label :disabled>
    <select v-model="chosen" v-bind="control" class="control">
      <option v-for="(option, index) in options" :key="index" :value="option.value" :disabled="option.disabled">
        {{ option.label }}
      </option>
    </select>
  </UiField>
</template>
