<script setup lang="ts">
import { computed } from 'vue'
import { t, words } from '#renderer/shell/wording.ts'
import UiButton from '#renderer/ui/UiButton.vue'
import UiNotice from '#renderer/ui/UiNotice.vue'
import { describeOutcome, outcomeTone } from '#shared/election/outcome.ts'
import type { RunResult } from '#shared/election/run.ts'

/** Speaks only of a run that went wrong, or whose trace was cut short. */
const { result } = defineProps<{ result: RunResult }>()
defineEmits<{ go: [step: number] }>()

const tone = computed(() => outcomeTone(result))
const traced = computed(() => result.trace?.steps.kind.length ?? 0)
const step = computed(() => result.safetyStep ?? result.livenessStep ?? result.steps)
</script>

<template>
  <UiNotice v-if="tone !== 'good' || traced < result.steps" :tone class="outcome small">
    {{ describeOutcome(result, words) }}
    <template v-if="traced < result.steps">{{ t('player.traceCut', { steps: traced }) }}</template>
    <template v-if="step <= traced" #actions>
      <UiButton small @click="$emit('go', step)">{{ t('player.goToStep', { step }) }}</UiButton>
    </template>
  </UiNotice>
</template>

<style scoped>
.outcome {
  flex-wrap: wrap;
  margin: 0 var(--space-2) var(--space-2);
  padding-block: var(--space-1);
}
.outcome :deep(.text) {
  flex-basis: 10rem;
}
</style>
