<script setup lang="ts">
import { storeToRefs } from 'pinia'
import { computed } from 'vue'
import AlgorithmPicker from '#renderer/election/common/AlgorithmPicker.vue'
import { defaultAlgorithm } from '#renderer/election/common/lessons.ts'
import { t } from '#renderer/shell/wording.ts'
import type { Option } from '#renderer/ui/option.ts'
import UiNumber from '#renderer/ui/UiNumber.vue'
import UiProblem from '#renderer/ui/UiProblem.vue'
import UiSection from '#renderer/ui/UiSection.vue'
import UiSelect from '#renderer/ui/UiSelect.vue'
import UiSwitch from '#renderer/ui/UiSwitch.vue'
import UiText from '#renderer/ui/UiText.vue'
import { idOrders } from '#shared/election/scenario.ts'
import SearchBudgets from './SearchBudgets.vue'
import { useVerification } from './verification.ts'

const { form, shown, problem } = storeToRefs(useVerification())

function optionsOf<Value extends string>(field: string, values: readonly Value[]): Option<Value>[] {
  return values.map((value) => ({ value, label: t(`editor.verify.${field}.${value}`) }))
}
const idOptions = computed(() => optionsOf('orders', ['every', ...idOrders, 'typed']))
const initiatorOptions = computed(() => optionsOf('sets', ['every', 'all', 'random', 'typed']))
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
        :label="t('editor.verify.algorithm')"
        :none="shown && t('editor.verify.shownFile', { name: shown.name })"
      />
      <UiNumber
        v-if="form.ids !== 'typed'"
        v-model="form.size"
        class="size"
        :label="t('editor.verify.size')"
        :min="2"
      />
    </div>
    <div class="pair">
      <UiSelect v-model="form.ids" :label="t('editor.verify.ids')" :options="idOptions" />
      <UiSelect v-model="form.initiators" :label="t('editor.verify.initiators')" :options="initiatorOptions" />
    </div>
    <UiText v-if="form.ids === 'typed'" v-model="form.typedIds" mono :label="t('editor.verify.typedIds')" />
    <UiText
      v-if="form.initiators === 'typed'"
      v-model="form.typedInitiators"
      mono
      :label="t('editor.verify.typedInitiators')"
    />
    <UiSwitch v-model="form.fifo" :label="t('editor.fifo')" />
    <UiProblem :problem />
  </div>
  <UiSection :title="t('editor.verify.more')" folded>
    <SearchBudgets v-model:tags="form.tags" v-model:seconds="form.seconds" v-model:megabytes="form.megabytes" />
    <UiSwitch v-model="form.reduction" :label="t('editor.verify.reduction')" :hint="t('editor.verify.reductionHint')" />
    <UiNumber v-model="form.seed" :label="t('editor.verify.seed')" :hint="t('editor.verify.seedHint')" :min="0" />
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
