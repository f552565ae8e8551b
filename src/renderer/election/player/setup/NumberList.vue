<script setup lang="ts">
import { shallowRef, watch } from 'vue'
import UiText from '#renderer/ui/UiText.vue'

defineProps<{ label: string }>()
const numbers = defineModel<number[]>({ required: true })

const parse = (typed = ''): number[] => (typed.match(/[^\s,;[\]]+/g) ?? []).map(Number)
const text = shallowRef(numbers.value.join(', '))

function type(typed = ''): void {
  text.value = typed
  if (parse(typed).join() !== numbers.value.join()) numbers.value = parse(typed)
}

// What the user is typing stays as typed.
watch(numbers, (list) => parse(text.value).join() === list.join() || (text.value = list.join(', ')))
</script>

<template>
  <UiText :model-value="text" :label hide-label :placeholder="label" @update:model-value="type" />
</template>
