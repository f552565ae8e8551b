<script setup lang="ts">
import { computed } from 'vue'
import { withFieldLabel } from '#renderer/shell/field-problem.ts'
import { t, words } from '#renderer/shell/wording.ts'
import UiCountList from '#renderer/ui/UiCountList.vue'
import UiNumber from '#renderer/ui/UiNumber.vue'
import UiSelect from '#renderer/ui/UiSelect.vue'
import UiSwitch from '#renderer/ui/UiSwitch.vue'
import UiText from '#renderer/ui/UiText.vue'
import { type Field, fieldLabel } from '#shared/lab/fields.ts'
import { type Label, labels } from '#shared/lab/labels.ts'
import type { Problem } from '#shared/problem.ts'

const props = defineProps<{ field: Field; problem?: Problem }>()
const typed = defineModel<unknown>()

const label = computed(() => fieldLabel(props.field, words))
const error = computed(() => {
  const problem = withFieldLabel(props.problem, label.value)
  return problem && words.problem(problem)
})
const options = computed(() =>
  ('options' in props.field ? props.field.options : []).map((value) => ({
    value,
    label: labels[value][words.language],
  })),
)
const chosen = computed(() => [typed.value].flat() as Label[])

function choose(option: Label, on?: boolean): void {
  typed.value = options.value
    .map(({ value }) => value)
    .filter((value) => (value === option ? on : chosen.value.includes(value)))
}
</script>

<template>
  <UiSelect v-if="field.kind === 'one-of'" v-model="typed" :label :options :hint="t(`lab.hints.${chosen[0]}`)" />
  <fieldset v-else-if="field.kind === 'some-of'" class="stack">
    <legend>{{ label }}</legend>
    <UiSwitch
      v-for="{ value, label: text } in options"
      :key="value"
      :model-value="chosen.includes(value)"
      :label="text"
      :hint="t(`lab.hints.${value}`)"
      :disabled="chosen.length === 1 && chosen[0] === value"
      @update:model-value="choose(value, $event)"
    />
  </fieldset>
  <UiCountList v-else-if="field.kind === 'counts'" v-model="typed as string" :label :error />
  <UiText v-else-if="field.kind === 'text'" v-model="typed as string" :label :error />
  <UiNumber
    v-else
    v-model="typed as number"
    :label
    :error
    :unit="field.kind === 'seconds' ? 's' : undefined"
    :min="0"
    :step="field.kind === 'seconds' ? 'any' : 1"
  />
</template>

<style scoped>
fieldset {
  gap: var(--space-2);
}
legend {
  margin-bottom: var(--space-2);
}
</style>
