<script setup lang="ts">
import { words } from '#renderer/shell/wording.ts'
import type { Problem } from '#shared/problem.ts'
import UiNotice from './UiNotice.vue'

defineProps<{ problem?: Problem }>()
</script>

<template>
  <UiNotice v-if="problem" tone="bad">{{ words.explain(problem) }}</UiNotice>
</template>
