<script setup lang="ts">
import { computed } from 'vue'
import * as z from 'zod'
import { t, words } from '#renderer/shell/wording.ts'
import UiNumber from '#renderer/ui/UiNumber.vue'
import UiSection from '#renderer/ui/UiSection.vue'
import UiSegmented from '#renderer/ui/UiSegmented.vue'
import UiSelect from '#renderer/ui/UiSelect.vue'
import UiSwitch from '#renderer/ui/UiSwitch.vue'
import { delayModels, type Model, modelFields, modes } from '#shared/election/scenario.ts'
import { changedFacts, type Fact } from '#shared/view/fact.ts'
import { fieldsOf, required } from './fields.ts'
import { faultFacts, timingFacts } from './model-facts.ts'

const { model } = defineProps<{ model: Model }>()
const emit = defineEmits<{ edit: [change: Partial<Model>] }>()
const usual = z.object(modelFields).parse({})

/** The slow link's fields come and go with the timing, so a bad value there must not stay behind. */
function edit(change: Partial<Model>): void {
  const hiding = 'mode' in change || 'delay' in change ? (['slowLink', 'slowFactor'] as const) : []
  const bad = hiding.filter((key) => !modelFields[key].safeParse(model[key]).success)
  emit('edit', { ...change, ...Object.fromEntries(bad.map((key) => [key, usual[key]])) })
}
const { useField, useNumberField } = fieldsOf(() => model, edit)

const [mode, delay, fifo] = [useField('mode'), useField('delay'), useField('fifo')]
const [duplicateIds, crash, budget] = [useField('duplicateIds'), useField('crash'), useField('budget')]
const [slowLink, slowFactor, stagger] = [
  useNumberField('slowLink'),
  useNumberField('slowFactor'),
  useNumberField('stagger'),
]
const [loss, duplication] = [useNumberField('loss', 100), useNumberField('duplication', 100)]

const crashes = computed({
  get: () => !!crash.value,
  set: (on) => (crash.value = on ? { position: 2, time: 1 } : undefined),
})

const changed = (factsOf: typeof timingFacts): Fact[] => changedFacts(factsOf(model, words), factsOf(usual, words))
</script>

<template>
  <UiSection :title="t('player.setup.timing')" folded :changed="changed(timingFacts)">
    <UiSegmented
      v-model="mode"
      :label="t('player.setup.mode')"
      hide-label
      :options="modes.map((value) => ({ value, label: t(`player.setup.modes.${value}`) }))"
    />
    <UiSelect
      v-if="mode === 'async'"
      v-model="delay"
      :label="t('player.setup.delay')"
      :options="delayModels.map((value) => ({ value, label: t(`player.setup.delays.${value}`) }))"
    />
    <div v-if="mode === 'async' && delay === 'slow-link'" class="pair">
      <UiNumber v-model="slowLink" :label="t('player.setup.slowLink')" :min="1" />
      <UiNumber v-model="slowFactor" :label="t('player.setup.slowFactor')" :min="2" :max="100" unit="×" />
    </div>
    <UiNumber
      v-model="stagger"
      :label="t('player.setup.stagger')"
      :hint="t('player.setup.staggerHint')"
      :min="0"
      step="any"
    />
    <UiNumber v-model="budget" :label="t('player.setup.budget')" :min="1" :placeholder="t('player.setup.automatic')" />
  </UiSection>
  <UiSection :title="t('player.setup.faults')" folded :changed="changed(faultFacts)">
    <UiSwitch v-model="fifo" :label="t('player.setup.fifo')" />
    <UiSwitch v-model="duplicateIds" :label="t('player.setup.duplicateIds')" />
    <UiSwitch v-model="crashes" :label="t('player.setup.crash')" />
    <div v-if="crash" class="pair">
      <UiNumber
        :model-value="crash.position ?? undefined"
        :label="t('player.setup.crashPosition')"
        :min="1"
        @update:model-value="crash = crash && { ...crash, position: required($event) }"
      />
      <UiNumber
        :model-value="crash.time ?? undefined"
        :label="t('player.setup.crashTime')"
        :min="0"
        step="any"
        @update:model-value="crash = crash && { ...crash, time: required($event) }"
      />
    </div>
    <div class="pair">
      <UiNumber v-model="loss" :label="t('player.setup.loss')" :min="0" :max="100" step="any" unit="%" />
      <UiNumber v-model="duplication" :label="t('player.setup.duplication')" :min="0" :max="100" step="any" unit="%" />
    </div>
  </UiSection>
</template>
