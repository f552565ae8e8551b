<script setup lang="ts">
import * as z from 'zod'
import { t, words } from '#renderer/shell/wording.ts'
import UiSection from '#renderer/ui/UiSection.vue'
import UiSegmented from '#renderer/ui/UiSegmented.vue'
import UiSetting from '#renderer/ui/UiSetting.vue'
import UiSwitch from '#renderer/ui/UiSwitch.vue'
import { modelFacts } from '#shared/election/run-facts.ts'
import { type Model, modelFields, modelSettings, scenarioSettings } from '#shared/election/scenario.ts'
import { labelOf, optionLabel } from '#shared/settings/display.ts'
import { applies, defaultOf, optionsOf } from '#shared/settings/setting.ts'
import { changedFacts } from '#shared/view/fact.ts'
import { fieldsOf } from './fields.ts'

const { model } = defineProps<{ model: Model }>()
const emit = defineEmits<{ edit: [change: Partial<Model>] }>()

const usual = z.object(modelFields).parse({})
const firstCrash = { position: 2, time: 1 }
/** These go two to a line. */
const paired = ['slowLink', 'slowFactor', 'loss', 'duplication']
/** Switches come first. */
const ranks: Record<string, number> = { switch: -2, own: -1 }
const sections = Map.groupBy(
  modelSettings.toSorted((one, other) => (ranks[one.kind] ?? 0) - (ranks[other.kind] ?? 0)),
  ({ section }) => section,
)

/** A bad value must not stay behind in a field that the change hides. */
function edit(change: Partial<Model>): void {
  const next: Record<string, unknown> = { ...model, ...change }
  const bad = modelSettings.filter(
    (setting) => !applies(setting, next) && !setting.schema.safeParse(next[setting.key]).success,
  )
  emit('edit', { ...change, ...Object.fromEntries(bad.map((setting) => [setting.key, defaultOf(setting)])) })
}
const field = fieldsOf(scenarioSettings, () => model, edit)
</script>

<template>
  <UiSection
    v-for="section in ['timing', 'faults']"
    :key="section"
    :title="t(`player.setup.${section}`)"
    folded
    :changed="changedFacts(modelFacts(model, words, sections.get(section)), modelFacts(usual, words))"
  >
    <div class="pair">
      <template v-for="setting in sections.get(section)" :key="setting.key">
        <UiSegmented
          v-if="setting.key === 'mode'"
          :model-value="model.mode"
          :label="labelOf(setting, words)"
          hide-label
          :options="optionsOf(setting).map((value) => ({ value, label: optionLabel(setting, value, words) }))"
          @update:model-value="edit({ mode: $event as Model['mode'] })"
        />
        <template v-else-if="setting.key === 'crash'">
          <UiSwitch
            :model-value="!!model.crash"
            :label="labelOf(setting, words)"
            @update:model-value="edit({ crash: $event ? firstCrash : undefined })"
          />
          <template v-if="model.crash">
            <UiSetting class="half" v-bind="field('crash.position')" />
            <UiSetting class="half" v-bind="field('crash.time')" />
          </template>
        </template>
        <UiSetting
          v-else-if="applies(setting, model)"
          :class="{ half: paired.includes(setting.key) }"
          v-bind="field(setting.key)"
        />
      </template>
    </div>
  </UiSection>
</template>

<style scoped>
.pair {
  row-gap: var(--space-3);
}
.pair > :deep(:not(.half)) {
  grid-column: span 2;
}
</style>
