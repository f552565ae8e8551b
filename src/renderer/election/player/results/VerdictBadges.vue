<script setup lang="ts">
import { t } from '#renderer/shell/wording.ts'
import UiBadge from '#renderer/ui/UiBadge.vue'
import type { RunResult } from '#shared/election/run.ts'
import { properties, verdictTones } from './outcome-tone.ts'

defineProps<{ result: RunResult }>()
</script>

<template>
  <div class="row wrap">
    <UiBadge
      v-for="name in properties"
      :key="name"
      :tone="verdictTones[result[name]]"
      :title="t(`player.verdicts.${name}.meaning`)"
    >
      {{ t(`player.verdicts.${name}.${result[name]}`) }}
    </UiBadge>
  </div>
</template>
