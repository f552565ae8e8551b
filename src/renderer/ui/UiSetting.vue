<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { t, words } from '#renderer/shell/wording.ts'
import type { Problem } from '#shared/problem.ts'
import { fromUnit, inUnit, labelOf, optionLabel, renameField, unitOf } from '#shared/settings/display.ts'
import { defaultOf, optionsOf, rangeOf, type Setting } from '#shared/settings/setting.ts'
import UiCountList from './UiCountList.vue'
import UiNumber from './UiNumber.vue'
import UiSelect from './UiSelect.vue'
import UiSwitch from './UiSwitch.vue'
import UiText from './UiText.vue'

/**
 * The control for one setting. A list of counts or words is held as its text. An emptied number is undefined, and shows
 * its default, or with `required` it is null, which the schema refuses. `error` replaces the worded `problem`.
 */
const { setting, problem, required, ...props } = defineProps<{
  setting: Setting
  problem?: Problem
  error?: string
  required?: boolean
}>()
const value = defineModel<unknown>()

const optional = (key: string): string | undefined =>
  words.has(`${setting.texts}.${key}`) ? t(`${setting.texts}.${key}`) : undefined

const label = computed(() => labelOf(setting, words))
const hint = computed(() => optional(`hints.${String(value.value)}`) ?? optional('hint'))
const placeholder = computed(() => optional('placeholder'))
const scale = computed(() => unitOf(setting, words))
const message = computed(
  () => props.error ?? (problem && words.problem(renameField(problem, label.value, scale.value.worth))),
)

const options = computed(() =>
  optionsOf(setting).map((value) => ({ value, label: optionLabel(setting, value, words) })),
)
const chosen = computed(() => [value.value].flat())
function choose(option: string, on?: boolean): void {
  value.value = optionsOf(setting).filter((other) => (other === option ? on : chosen.value.includes(other)))
}

/** Kept so that rounding to the stored unit and back does not rewrite what is being typed. */
const typed = shallowRef<number>()
const number = computed({
  get() {
    if (typeof value.value !== 'number') return undefined
    const isTyped = typed.value !== undefined && fromUnit(setting, typed.value, words) === value.value
    return isTyped ? typed.value : inUnit(setting, value.value, words)
  },
  set(shown) {
    typed.value = shown
    if (shown === undefined) value.value = required ? null : undefined
    else value.value = fromUnit(setting, shown, words)
  },
})
const range = computed(() => rangeOf(setting).map((bound) => bound && inUnit(setting, bound, words)))
const usual = computed(() => {
  const stored = required ? undefined : (setting.usual ?? defaultOf(setting))
  return placeholder.value ?? (typeof stored === 'number' ? words.number(inUnit(setting, stored, words)) : undefined)
})
</script>

<template>
  <UiSwitch v-if="setting.kind === 'switch'" v-model="value as boolean" :label :hint />
  <UiSelect v-else-if="setting.kind === 'one-of'" v-model="value" :label :hint :options />
  <fieldset v-else-if="setting.kind === 'some-of'" class="stack">
    <legend>{{ label }}</legend>
    <UiSwitch
      v-for="option in options"
      :key="option.value"
      :model-value="chosen.includes(option.value)"
      :label="option.label"
      :hint="optional(`hints.${option.value}`)"
      :disabled="chosen.length === 1 && chosen[0] === option.value"
      @update:model-value="choose(option.value, $event)"
    />
  </fieldset>
  <UiCountList
    v-else-if="setting.kind === 'counts'"
    v-model="value as string"
    :label
    :hint
    :placeholder
    :error="message"
  />
  <UiText
    v-else-if="setting.kind === 'text' || setting.kind === 'words'"
    v-model="value as string"
    :label
    :hint
    :placeholder
    :error="message"
  />
  <UiNumber
    v-else
    v-model="number"
    :label
    :hint
    :error="message"
    :placeholder="usual"
    :unit="scale.unit"
    :min="range[0] ?? 0"
    :max="range[1]"
    :step="setting.kind === 'count' || setting.kind === 'memory' ? 1 : 'any'"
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
