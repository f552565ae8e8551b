<script setup lang="ts">
import { computed } from 'vue'
import { t, words } from '#renderer/shell/wording.ts'
import UiNotice from '#renderer/ui/UiNotice.vue'
import UiSegmented from '#renderer/ui/UiSegmented.vue'
import UiSelect from '#renderer/ui/UiSelect.vue'
import UiText from '#renderer/ui/UiText.vue'
import type { Experiment } from '#shared/lab/experiment.ts'
import { useExperiment } from '../experiment-store.ts'
import { useLab } from '../lab-store.ts'
import { hostOptions, numbered } from '../testbed/host-views.ts'
import { useTestbed } from '../testbed/testbed-store.ts'

/** The target of an experiment on one file. The slot describes the testbed. */
const { experiment } = defineProps<{ experiment: Experiment }>()
const [lab, testbed] = [useLab(), useTestbed()]
const state = useExperiment(experiment)

const kinds = computed(() => [
  { value: true, label: t('testbed.title') },
  { value: false, label: t('lab.ownUrl') },
])
// A host's limits are for the student to find.
const hosts = computed(() => [
  { value: undefined, label: t('lab.suitableHost') },
  ...hostOptions(numbered(testbed.profile.hosts), words, lab.revealed),
])
</script>

<template>
  <UiSegmented v-model="state.form.onTestbed" :label="t('lab.target')" :options="kinds" hide-label />
  <template v-if="state.form.onTestbed">
    <slot />
    <UiSelect v-model="state.form.testbedHost" :label="t('lab.fields.testbedHost.label')" :options="hosts" />
  </template>
  <UiText
    v-else
    v-model="state.form.url"
    :label="t('lab.url')"
    placeholder="https://example.org/photo.jpg"
    mono
    @keydown.enter="state.job.running || state.start()"
  />
  <template v-if="state.statement">
    <UiNotice tone="warning" class="small">
      {{
        state.statement.given
          ? t('lab.stated', { host: state.statement.host })
          : `${words.problem({ code: 'operator-needed', values: { host: state.statement.host } })} ${t('lab.state')}`
      }}
    </UiNotice>
    <UiText v-model="state.statedHosts" :label="t('lab.statement')" mono />
  </template>
</template>
