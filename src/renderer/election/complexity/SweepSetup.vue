<script setup lang="ts">
import { Play } from '@lucide/vue'
import { storeToRefs } from 'pinia'
import { computed } from 'vue'
import { t, words } from '#renderer/shell/wording.ts'
import UiSection from '#renderer/ui/UiSection.vue'
import UiSetting from '#renderer/ui/UiSetting.vue'
import { mayUseTags, nameOfChoice, titleOf } from '#shared/election/algorithm-choice.ts'
import { idOrders, type Model } from '#shared/election/scenario.ts'
import { sweepSettings } from '#shared/election/sweep.ts'
import { labelOf, optionLabel } from '#shared/settings/display.ts'
import { defaultOf } from '#shared/settings/setting.ts'
import { fieldsOf } from '../common/fields.ts'
import { type Question, questions } from '../common/lessons.ts'
import ModelSettings from '../common/ModelSettings.vue'
import { algorithmOptions } from '../common/own-algorithms.ts'
import UndoButtons from '../common/UndoButtons.vue'
import { useComplexity } from './store.ts'
import ToggleChips from './ToggleChips.vue'

const store = useComplexity()
const { form, listErrors } = storeToRefs(store)
const field = fieldsOf(sweepSettings, () => store.form, store.edit)
const editModel = (change: Partial<Model>): void =>
  store.edit({ model: { ...store.form.model, ...change } }, Object.keys(change)[0])

/** A run reopened from History may hold a file that is no longer open. */
const algorithms = computed(() => {
  const listed = algorithmOptions()
  const names = listed.map(({ value }) => nameOfChoice(value))
  const others = form.value.algorithms.filter((choice) => !names.includes(nameOfChoice(choice)))
  return [...listed, ...others.map((value) => ({ value, label: titleOf(value, words) }))]
})
const orders = computed(() =>
  idOrders.map((value) => ({ value, label: optionLabel(field('ids').setting, value, words) })),
)
const usesTags = computed(() => form.value.tags !== '' || form.value.algorithms.some(mayUseTags))
const names = Object.keys(questions) as Question[]

function runFromField({ target, repeat }: KeyboardEvent): void {
  if (target instanceof HTMLInputElement && !repeat) store.run()
}
</script>

<template>
  <UiSection :title="t('lessons.questions.title')">
    <div class="questions">
      <button
        v-for="name in names"
        :key="name"
        type="button"
        class="question"
        @click="$event.detail < 2 && store.run(name)"
      >
        <Play aria-hidden="true" />{{ t(`lessons.questions.${name}`) }}
      </button>
    </div>
  </UiSection>
  <UiSection :title="t('complexity.sweep')" @keydown.enter="runFromField">
    <template #actions><UndoButtons :changes="store.changes" /></template>
    <ToggleChips
      :model-value="form.algorithms"
      :error="listErrors.algorithms"
      :label="labelOf(field('algorithms').setting, words)"
      :options="algorithms"
      :key-of="nameOfChoice"
      @update:model-value="store.edit({ algorithms: $event })"
    />
    <UiSetting v-bind="field('sizes')" :error="listErrors.sizes" />
    <UiSetting v-if="usesTags" v-bind="field('tags')" :error="listErrors.tags" />
    <ToggleChips
      :model-value="form.ids"
      :error="listErrors.ids"
      :label="labelOf(field('ids').setting, words)"
      :options="orders"
      @update:model-value="store.edit({ ids: $event })"
    />
    <UiSetting v-bind="field('initiators')" :error="listErrors.initiators" />
    <div class="pair">
      <UiSetting v-bind="field('runs')" :placeholder="String(defaultOf(field('runs').setting))" />
      <UiSetting v-bind="field('seed')" :placeholder="t('complexity.settings.initiators.options.random')" />
    </div>
  </UiSection>
  <ModelSettings :model="form.model" @edit="editModel" />
</template>

<style scoped>
.questions {
  display: grid;
  margin: 0 calc(-1 * var(--space-2));
}
.question {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  padding: 0.35rem var(--space-2);
  border: 0;
  border-radius: var(--radius);
  background: none;
  font-size: var(--text-sm);
  text-align: left;
}
.question:hover {
  background: var(--accent-soft);
}
.question svg {
  color: var(--accent-text);
}
</style>
