<script setup lang="ts">
import { computed } from 'vue'
import UiNumber from '../../ui/UiNumber.vue'

/** A number of the profile, shown divided by `scale`. Empty is null, which the schema takes for a cap only. */
const { scale = 1 } = defineProps<{ label: string; unit?: string; scale?: number; placeholder?: string }>()
const value = defineModel<number | null>({ required: true })

const shown = computed({
  get: () => (value.value === null ? undefined : value.value / scale),
  set: (typed) => (value.value = typed === undefined ? null : Number((typed * scale).toPrecision(12))),
})
</script>

<template>
  <UiNumber v-model="shown" :label="unit ? `${label} (${unit})` : label" :placeholder :min="0" step="any" />
</template>
