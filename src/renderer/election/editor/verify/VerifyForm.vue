<script setup lang="ts">
import { storeToRefs } from 'pinia'
import { computed } from 'vue'
import AlgorithmPicker from '#renderer/election/common/AlgorithmPicker.vue'
import { defaultAlgorithm } from '#renderer/election/common/lessons.ts'
import { t, words } from '#renderer/shell/wording.ts'
import type { Option } from '#renderer/ui/option.ts'
import UiProblem from '#renderer/ui/UiProblem.vue'
import UiSection from '#renderer/ui/UiSection.vue'
import UiSelect from '#renderer/ui/UiSelect.vue'
import UiText from '#renderer/ui/UiText.vue'
import { idOrders, initiatorWords, leastSize } from '#shared/election/scenario.ts'
import { verifySettings as settings } from '#shared/election/verifier/verify.ts'
import SettingFields from './SettingFields.vue'
import { useVerification } from './verification.ts'
import { choiceText } from './verify-form.ts'

const { form, shown, problem } = storeToRefs(useVerification())

function optionsOf<Value extends string>(field: 'ids' | 'initiators', values: readonly Value[]): Option<Value>[] {
  return values.map((value) => ({ value, label: choiceText(field, value, words) }))
}
const idOptions = computed(() => optionsOf('ids', ['every', ...idOrders, 'typed']))
const initiatorOptions = computed(() => optionsOf('initiators', ['every', ...initiatorWords, 'typed']))
const algorithm = computed({
  get: () => form.value.algorithm ?? (shown.value ? undefined : defaultAlgorithm),
  set: (picked) => (form.value.algorithm = picked),
})
</script>

<template>
  <div class="stack question">
    <div class="row first">
      <AlgorithmPicker
        v-model="algorithm"
        class="grow"
        :label="t('election.settings.algorithm.label')"
        :none="shown && t('editor.verify.shownFile', { name: shown.name })"
      />
      <div v-if="form.ids !== 'typed'" class="size">
        <SettingFields v-model="form" :settings section="size" :min="leastSize" />
      </div>
    </div>
    <div class="pair">
      <UiSelect v-model="form.ids" :label="t('election.settings.ids.label')" :options="idOptions" />
      <UiSelect
        v-model="form.initiators"
        :label="t('election.settings.initiators.label')"
        :options="initiatorOptions"
      />
    </div>
    <UiText v-if="form.ids === 'typed'" v-model="form.typedIds" mono :label="t('verifier.settings.ids.typed')" />
    <UiText
      v-if="form.initiators === 'typed'"
      v-model="form.typedInitiators"
      mono
      :label="t('verifier.settings.initiators.typed')"
    />
    <SettingFields v-model="form" :settings section="faults" />
    <UiProblem :problem />
  </div>
  <UiSection :title="t('editor.verify.more')" folded>
    <SettingFields v-model="form" :settings section="draws" />
    <div class="pair"><SettingFields v-model="form" :settings section="budgets" /></div>
    <SettingFields v-model="form" :settings section="search" />
  </UiSection>
</template>

<style scoped>
.question {
  flex: none;
  padding: var(--space-3) var(--space-4);
  border-bottom: 1px solid var(--border);
}
.first {
  align-items: end;
}
.pair {
  grid-template-columns: repeat(auto-fit, minmax(11.5rem, 1fr));
}
.size {
  width: 5.5rem;
}
</style>
