<script setup lang="ts">
import UiField, { type FieldProps } from './UiField.vue'

defineProps<
  FieldProps & { placeholder?: string; rows?: number; mono?: boolean; type?: 'text' | 'search' | 'password' }
>()
const text = defineModel<string>()
</script>

<template>
  <UiField v-slot="{ control }" :label :hint :error :hide-label :disabled>
    <textarea
      v-if="rows"
      v-model="text"
      v-bind="control"
      :class="['control', { mono }]"
      :rows
      :placeholder
      :spellcheck="false"
    />
    <input
      v-else
      v-model="text"
      v-bind="control"
      :class="['control', { mono }]"
      :type
      :placeholder
      :spellcheck="false"
      autocomplete="off"
    />
  </UiField>
</template>

<style scoped>
textarea {
  resize: vertical;
}
</style>
