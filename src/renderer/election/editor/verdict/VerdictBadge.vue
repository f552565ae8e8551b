<script setup lang="ts">
import { CircleHelp, CircleX } from '@lucide/vue'
import { t } from '#renderer/shell/wording.ts'
import UiBadge from '#renderer/ui/UiBadge.vue'
import type { Verdict } from '#shared/election/run.ts'
import { verdictTones } from '#shared/election/verifier/verify-view.ts'

defineProps<{ verdict: Verdict }>()
const icons = { holds: undefined, violated: CircleX, unknown: CircleHelp }
</script>

<template>
  <UiBadge :tone="verdictTones[verdict]" :icon="icons[verdict]">
    {{ t(`verifier.verdicts.${verdict}`) }}
  </UiBadge>
</template>
