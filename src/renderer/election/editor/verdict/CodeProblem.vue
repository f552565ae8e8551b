<script setup lang="ts">
import { CornerDownRight } from '@lucide/vue'
import { computed } from 'vue'
import { t } from '#renderer/shell/wording.ts'
import UiButton from '#renderer/ui/UiButton.vue'
import UiProblem from '#renderer/ui/UiProblem.vue'
import { lineOfProblem } from '#shared/election/verifier/verify-view.ts'
import type { Problem } from '#shared/problem.ts'

const props = defineProps<{ problem: Problem }>()
defineEmits<{ line: [number] }>()
const line = computed(() => lineOfProblem(props.problem))
</script>

<template>
  <UiProblem :problem />
  <div v-if="line">
    <UiButton small :icon="CornerDownRight" @click="$emit('line', line)">
      {{ t('editor.check.goToLine', { line: String(line) }) }}
    </UiButton>
  </div>
</template>
