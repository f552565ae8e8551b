<script setup lang="ts">
import { Play } from '@lucide/vue'
import { storeToRefs } from 'pinia'
import { computed } from 'vue'
import { t } from '#renderer/shell/wording.ts'
import UiCountList from '#renderer/ui/UiCountList.vue'
import UiNumber from '#renderer/ui/UiNumber.vue'
import UiSection from '#renderer/ui/UiSection.vue'
import { mayUseTags, nameOfChoice, titleOf } from '#shared/election/algorithm-choice.ts'
import { idOrders, type Model } from '#shared/election/scenario.ts'
import { algorithmOptions } from '../common/algorithm-options.ts'
import { fieldsOf } from '../common/fields.ts'
import { type Question, questions } from '../common/lessons.ts'
import ModelSettings from '../common/ModelSettings.vue'
import UndoButtons from '../common/UndoButtons.vue'
import { useComplexity } from './store.ts'
import ToggleChips from './ToggleChips.vue'

const store = useComplexity()
const { form, listErrors } = storeToRefs(store)
const { useField } = fieldsOf(() => store.form, store.edit)
const [chosen, sizes, tags] = [useField('algorithms'), useField('sizes'), useField('tags')]
const [ids, initiators] = [useField('ids'), useField('initiators')]
const [runs, seed] = (['runs', 'seed'] as const).map((key) =>
  computed({ get: () => store.form[key] ?? undefined, set: (value) => store.edit({ [key]: value ?? null }) }),
)
const editModel = (change: Partial<Model>): void =>
  store.edit({ model: { ...store.form.model, ...change } }, Object.keys(change)[0])

/** A run reopened from History may hold a file that is no longer open. */
const algorithms = computed(() => {
  const listed = algorithmOptions()
  const names = listed.map(({ value }) => nameOfChoice(value))
  const others = form.value.algorithms.filter((choice) => !names.includes(nameOfChoice(choice)))
  return [...listed, ...others.map((value) => ({ value, label: titleOf(value) }))]
})
const orders = computed(() => idOrders.map((value) => ({ value, label: t(`complexity.ids.${value}`) })))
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
  <UiSection :title="t('complexity.form.title')" @keydown.enter="runFromField">
    <template #actions><UndoButtons :changes="store.changes" /></template>
    <ToggleChips
      v-model="chosen"
      :error="listErrors.algorithms"
      :label="t('complexity.form.algorithms')"
      :options="algorithms"
      :key-of="nameOfChoice"
    />
    <UiCountList v-model="sizes" :error="listErrors.sizes" :label="t('complexity.form.sizes')" />
    <UiCountList
      v-if="usesTags"
      v-model="tags"
      :error="listErrors.tags"
      :label="t('complexity.form.tags')"
      :placeholder="t('complexity.form.tagsUnset')"
    />
    <ToggleChips v-model="ids" :error="listErrors.ids" :label="t('complexity.form.ids')" :options="orders" />
    <UiCountList
      v-model="initiators"
      :error="listErrors.initiators"
      :label="t('complexity.form.initiators')"
      :hint="t('complexity.form.initiatorsHint')"
    />
    <div class="pair">
      <UiNumber v-model="runs" :label="t('complexity.form.runs')" :min="1" placeholder="100" />
      <UiNumber
        v-model="seed"
        :label="t('complexity.form.seed')"
        :min="0"
        :placeholder="t('complexity.initiators.random')"
      />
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
  color: inherit;
  font-size: var(--text-sm);
  text-align: left;
}
.question:hover {
  background: var(--accent-soft);
}
.question svg {
  flex: none;
  color: var(--accent-text);
}
</style>
