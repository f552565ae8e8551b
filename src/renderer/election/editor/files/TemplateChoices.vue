<script setup lang="ts">
import { FileCheck, FilePenLine } from '@lucide/vue'
import { t, words } from '#renderer/shell/wording.ts'
import UiButton from '#renderer/ui/UiButton.vue'
import { builtInNames, titleOf } from '#shared/election/algorithm-choice.ts'
import { skeletonNames } from '#shared/election/editor/templates.ts'
import { startFromBuiltIn, startFromSkeleton } from './templates.ts'

const emit = defineEmits<{ chosen: [] }>()

const groups = [
  {
    key: 'skeleton',
    icon: FilePenLine,
    choices: skeletonNames.map((name) => ({ name, start: () => startFromSkeleton(name) })),
  },
  {
    key: 'builtIn',
    icon: FileCheck,
    choices: builtInNames.map((name) => ({ name, start: () => startFromBuiltIn(name) })),
  },
]

function choose(start: () => Promise<void>): Promise<void> {
  emit('chosen')
  return start()
}
</script>

<template>
  <div class="stack groups">
    <div v-for="{ key, icon, choices } in groups" :key class="stack" role="group" :aria-label="t(`editor.new.${key}`)">
      <div>
        <h3>{{ t(`editor.new.${key}`) }}</h3>
        <p class="muted small">{{ t(`editor.new.${key}Hint`) }}</p>
      </div>
      <div class="pair">
        <UiButton v-for="{ name, start } in choices" :key="name" class="choice" :icon @click="choose(start)">
          {{ titleOf(name, words) }}
        </UiButton>
      </div>
    </div>
  </div>
</template>

<style scoped>
.groups {
  gap: var(--space-5);
}
.pair .choice {
  justify-content: flex-start;
}
</style>
