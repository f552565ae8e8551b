<script setup lang="ts">
import { t } from '#renderer/shell/wording.ts'
import UiBadge from '#renderer/ui/UiBadge.vue'
import { properties, type RunResult } from '#shared/election/run.ts'

defineProps<{ result: RunResult }>()

const verdictTones = { holds: 'good', violated: 'bad', unknown: 'warning' } as const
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
