<script setup lang="ts">
import { computed } from 'vue'
import SourcePicker from '#renderer/crawler/source/SourcePicker.vue'
import { t } from '#renderer/shell/wording.ts'
import UiSection from '#renderer/ui/UiSection.vue'
import UiText from '#renderer/ui/UiText.vue'
import { politePerHost } from '#shared/lab/experiment.ts'
import type { ExperimentName } from '#shared/lab/experiments.ts'
import type { Field } from '#shared/lab/fields.ts'
import { useExperiment } from '../experiment-store.ts'
import { experiments, fieldsOf } from '../experiments/index.ts'
import { useLab } from '../lab-store.ts'
import TestbedChoice from '../testbed/TestbedChoice.vue'
import FieldControl from './FieldControl.vue'
import UrlPicker from './UrlPicker.vue'

const props = defineProps<{ name: ExperimentName }>()
const lab = useLab()
const state = useExperiment(props.name)

const shownProfile = computed(() => state.job.input?.profile)
const fields = (advanced: boolean): Field[] =>
  fieldsOf(props.name).filter((field) => !!field.advanced === advanced && (field.when?.(state.form.typed) ?? true))
</script>

<template>
  <UiSection :title="t('lab.target')">
    <SourcePicker v-if="experiments[name].target === 'list'" v-model="lab.list">
      <template #testbed><TestbedChoice :shown="shownProfile" /></template>
    </SourcePicker>
    <UrlPicker v-else :name><TestbedChoice :shown="shownProfile" /></UrlPicker>
  </UiSection>
  <UiSection
    v-for="advanced in [false, true]"
    :key="String(advanced)"
    :title="t(advanced ? 'lab.advanced' : 'lab.settings')"
    :folded="advanced"
  >
    <FieldControl
      v-for="field in fields(advanced)"
      :key="field.key"
      v-model="state.form.typed[field.key]"
      :field
      :problem="state.problems[field.key]"
    />
  </UiSection>
  <UiSection v-if="!state.emulated && name !== 'peak'" :title="t('lab.politeness')">
    <p class="muted small">{{ t('lab.polite', { count: politePerHost }) }}</p>
    <UiText v-model="state.statedHosts" :label="t('lab.operated')" :hint="t('lab.operatedHint')" mono />
  </UiSection>
</template>
