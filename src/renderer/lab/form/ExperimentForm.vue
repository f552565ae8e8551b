<script setup lang="ts">
import { computed } from 'vue'
import SourcePicker from '#renderer/crawler/source/SourcePicker.vue'
import { t } from '#renderer/shell/wording.ts'
import UiSection from '#renderer/ui/UiSection.vue'
import UiSetting from '#renderer/ui/UiSetting.vue'
import UiText from '#renderer/ui/UiText.vue'
import type { Experiment } from '#shared/lab/experiment.ts'
import { politePerHost } from '#shared/lab/run.ts'
import type { TestbedProfileInput } from '#shared/lab/testbed-profile.ts'
import { applies, type Setting } from '#shared/settings/setting.ts'
import { useExperiment } from '../experiment-store.ts'
import { useLab } from '../lab-store.ts'
import TestbedChoice from '../testbed/TestbedChoice.vue'
import { formSettings } from './typed.ts'
import UrlPicker from './UrlPicker.vue'

const { experiment } = defineProps<{ experiment: Experiment }>()
const lab = useLab()
const state = useExperiment(experiment)

const shownProfile = computed(() => state.job.input?.profile as TestbedProfileInput | undefined)
const settingsIn = (section?: string): Setting[] =>
  formSettings(experiment).filter((setting) => setting.section === section && applies(setting, state.form.typed))
</script>

<template>
  <UiSection :title="t('lab.target')">
    <SourcePicker v-if="experiment.target === 'list'" v-model="lab.list">
      <template #testbed><TestbedChoice :shown="shownProfile" /></template>
    </SourcePicker>
    <UrlPicker v-else :experiment><TestbedChoice :shown="shownProfile" /></UrlPicker>
  </UiSection>
  <UiSection
    v-for="section in [undefined, 'advanced']"
    :key="String(section)"
    :title="t(section ? 'lab.advanced' : 'lab.settings')"
    :folded="!!section"
  >
    <UiSetting
      v-for="setting in settingsIn(section)"
      :key="setting.key"
      v-model="state.form.typed[setting.key]"
      :setting
      :problem="state.problems[setting.key]"
      required
    />
  </UiSection>
  <UiSection v-if="!state.emulated && !experiment.needsOperator" :title="t('lab.politeness')">
    <p class="muted small">{{ t('lab.polite', { count: politePerHost }) }}</p>
    <UiText
      v-model="state.statedHosts"
      :label="t('lab.fields.operator.label')"
      :hint="t('lab.fields.operator.hint')"
      mono
    />
  </UiSection>
</template>
