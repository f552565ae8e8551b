<script setup lang="ts">
import { FlaskConical } from '@lucide/vue'
import { computed } from 'vue'
import { t, words } from '#renderer/shell/wording.ts'
import UiBadge from '#renderer/ui/UiBadge.vue'
import UiJobBar from '#renderer/ui/UiJobBar.vue'
import UiNotice from '#renderer/ui/UiNotice.vue'
import UiProblem from '#renderer/ui/UiProblem.vue'
import UiSwitch from '#renderer/ui/UiSwitch.vue'
import UiWorkbench from '#renderer/ui/UiWorkbench.vue'
import type { Experiment } from '#shared/lab/experiment.ts'
import { describeTarget } from './describe-run.ts'
import { useExperiment } from './experiment-store.ts'
import ExperimentForm from './form/ExperimentForm.vue'
import { useLab } from './lab-store.ts'
import ExperimentIntro from './results/ExperimentIntro.vue'
import RunResults from './results/RunResults.vue'

/** The frame that the experiments share. It is mounted anew for each. */
const { experiment } = defineProps<{ experiment: Experiment }>()
const lab = useLab()
const state = useExperiment(experiment)

const rival = computed(() => lab.running.find((other) => other !== experiment))
const latest = computed(() => state.job.result ?? state.job.progress)
const status = computed(() => {
  const run = latest.value
  return run && `${words.seconds(run.seconds)} · ${t('lab.downloadCount', { count: run.downloads })}`
})
</script>

<template>
  <UiWorkbench>
    <template #setup><ExperimentForm :experiment /></template>

    <UiNotice v-if="rival" tone="warning">{{
      t('lab.rival', { title: t(`experiments.${rival.name}.title`) })
    }}</UiNotice>
    <UiProblem :problem="state.job.problem" />
    <template v-if="state.shown">
      <header>
        <div class="row">
          <h2 class="grow">{{ t(`experiments.${experiment.name}.title`) }}</h2>
          <span v-if="!(state.shown.run.truth && experiment.target === 'list')" class="muted small truncate target">{{
            describeTarget(state.shown.settings, state.shown.run, words)
          }}</span>
          <UiBadge v-if="state.shown.run.truth" tone="info" :icon="FlaskConical">{{ t('ui.emulated') }}</UiBadge>
        </div>
        <p class="muted small">{{ t(`experiments.${experiment.name}.asks`) }}</p>
      </header>
      <RunResults :experiment v-bind="state.shown" :revealed="lab.revealed" />
    </template>
    <ExperimentIntro v-else :experiment />

    <template #footer>
      <UiJobBar
        :job="state.job"
        :fraction="latest?.fraction"
        :text="status"
        :disabled="!state.ready"
        @start="state.start"
      >
        <template #end>
          <UiSwitch
            v-if="state.shown ? state.shown.run.truth : state.emulated"
            v-model="lab.revealed"
            :label="t('lab.reveal')"
          />
        </template>
      </UiJobBar>
    </template>
  </UiWorkbench>
</template>

<style scoped>
h2 {
  font-size: var(--text-lg);
}
.target {
  max-width: 40%;
}
</style>
