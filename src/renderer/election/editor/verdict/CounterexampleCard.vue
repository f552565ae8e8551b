<script setup lang="ts">
import { Download, Play } from '@lucide/vue'
import { openInPlayer } from '#renderer/election/common/open-in-player.ts'
import { exportFile } from '#renderer/shell/files.ts'
import { t, words } from '#renderer/shell/wording.ts'
import UiButton from '#renderer/ui/UiButton.vue'
import type { Counterexample } from '#shared/election/verifier/verify.ts'
import { describeCounterexample } from '#shared/election/verifier/verify-view.ts'
import { counterexampleFile } from './counterexample-file.ts'

const props = defineProps<{ counterexample: Counterexample }>()

function save(): Promise<boolean> {
  const { name, text } = counterexampleFile(props.counterexample)
  return exportFile(name, text)
}
</script>

<template>
  <div class="stack counterexample" role="group" :aria-label="t(`editor.counterexample.${counterexample.property}`)">
    <h3>{{ t(`editor.counterexample.${counterexample.property}`) }}</h3>
    <p class="small">{{ describeCounterexample(counterexample, words) }}</p>
    <div class="row wrap">
      <UiButton small variant="primary" :icon="Play" @click="openInPlayer(counterexample.scenario)">
        {{ t('editor.counterexample.open') }}
      </UiButton>
      <UiButton small :icon="Download" @click="save">{{ t('editor.counterexample.save') }}</UiButton>
    </div>
  </div>
</template>

<style scoped>
.counterexample {
  gap: var(--space-2);
  padding: var(--space-3);
  border: 1px solid var(--border);
  border-left: 3px solid var(--bad);
  border-radius: var(--radius);
}
</style>
