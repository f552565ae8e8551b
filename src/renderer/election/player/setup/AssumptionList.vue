<script setup lang="ts">
import { Check, X } from '@lucide/vue'
import { titleOfChoice } from '#renderer/election/common/algorithm-options.ts'
import { t, words } from '#renderer/shell/wording.ts'
import UiSection from '#renderer/ui/UiSection.vue'
import { checkAssumptions } from '#shared/election/catalogue.ts'
import type { Scenario } from '#shared/election/scenario.ts'

defineProps<{ scenario: Scenario }>()
</script>

<template>
  <UiSection :title="t('player.assumptions.title', { name: titleOfChoice(scenario.algorithm) })">
    <ul class="small">
      <li v-for="{ name, title, broken } in checkAssumptions(scenario)" :key="name" :class="['row', { broken }]">
        <component :is="broken ? X : Check" aria-hidden="true" />
        <span class="grow">{{ title[words.language] }}</span>
        <strong v-if="broken">{{ t('player.assumptions.broken') }}</strong>
      </li>
    </ul>
  </UiSection>
</template>

<style scoped>
ul {
  display: grid;
  gap: 0.15rem;
  margin: 0;
  padding: 0;
}
svg {
  color: var(--good);
}
.broken,
.broken svg {
  color: var(--bad);
}
</style>
