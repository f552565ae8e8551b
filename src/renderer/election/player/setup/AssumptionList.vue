<script setup lang="ts">
import { Check, X } from '@lucide/vue'
import { computed } from 'vue'
import { t, words } from '#renderer/shell/wording.ts'
import UiSection from '#renderer/ui/UiSection.vue'
import { lectureOf, titleOf } from '#shared/election/algorithm-choice.ts'
import { assumptionTitle, brokenAssumptions } from '#shared/election/assumptions.ts'
import type { Scenario } from '#shared/election/scenario.ts'

const { scenario } = defineProps<{ scenario: Scenario }>()
const assumptions = computed(() =>
  lectureOf(scenario.algorithm).assumptions.map((name) => ({
    name,
    broken: brokenAssumptions(scenario).includes(name),
  })),
)
</script>

<template>
  <UiSection :title="t('player.assumptions.title', { name: titleOf(scenario.algorithm, words) })">
    <ul class="small">
      <li v-for="{ name, broken } in assumptions" :key="name" :class="['row', { broken }]">
        <component :is="broken ? X : Check" aria-hidden="true" />
        <span class="grow">{{ assumptionTitle(name, words) }}</span>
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
