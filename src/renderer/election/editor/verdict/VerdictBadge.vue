<script setup lang="ts">
import { CircleHelp, CircleX } from '@lucide/vue'
import { words } from '#renderer/shell/wording.ts'
import UiBadge from '#renderer/ui/UiBadge.vue'
import type { Verdict } from '#shared/election/run.ts'
import { describeVerdict } from '#shared/election/verifier/wording.ts'
import { verdictTones } from './verdict-words.ts'

/** The slot replaces the verdict's usual word. */
defineProps<{ verdict: Verdict }>()
const icons = { holds: undefined, violated: CircleX, unknown: CircleHelp }
</script>

<template>
  <UiBadge :tone="verdictTones[verdict]" :icon="icons[verdict]">
    <slot>{{ describeVerdict(verdict, words.language) }}</slot>
  </UiBadge>
</template>
