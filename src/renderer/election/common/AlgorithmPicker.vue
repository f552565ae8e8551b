<script setup lang="ts">
import { computed } from 'vue'
import { t, words } from '#renderer/shell/wording.ts'
import type { Option } from '#renderer/ui/option.ts'
import UiSelect from '#renderer/ui/UiSelect.vue'
import { type AlgorithmChoice, titleOf } from '#shared/election/algorithm-choice.ts'
import { algorithmOptions, isSameAlgorithm, latestVersion } from './own-algorithms.ts'

/** With `none`, a first option of that name stands for no algorithm. */
const { label, none } = defineProps<{ label?: string; none?: string; hideLabel?: boolean; hint?: string }>()
const chosen = defineModel<AlgorithmChoice | undefined>({ required: true })

const isChosen = ({ value }: Option<AlgorithmChoice | undefined>): boolean =>
  value && chosen.value ? isSameAlgorithm(value, chosen.value) : value === chosen.value

const choices = computed(() => {
  const listed = [...(none ? [{ value: undefined, label: none }] : []), ...algorithmOptions()]
  const value = chosen.value
  if (!value || listed.some(isChosen)) return listed
  const name = titleOf(value, words)
  return [...listed, { value, label: latestVersion(value) === value ? name : t('player.otherVersion', { name }) }]
})
const options = computed(() => choices.value.map((option, value) => ({ value, label: option.label })))
const index = computed({
  get: () => choices.value.findIndex(isChosen),
  set: (picked) => (chosen.value = choices.value[picked].value),
})
</script>

<template>
  <UiSelect v-model="index" :label="label ?? t('election.settings.algorithm.label')" :options :hide-label :hint />
</template>
