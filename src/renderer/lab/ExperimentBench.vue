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
import type { ExperimentName } from '#shared/lab/experiments.ts'
import { useExperiment } from './experiment-store.ts'
import ExperimentForm from './form/ExperimentForm.vue'
import { useLab } from './lab-store.ts'
import ExperimentIntro from './results/ExperimentIntro.vue'
import RunResults from './results/RunResults.vue'
import { describeTarget } from './target.ts'

/** The frame that the seven experiments share. It is mounted anew for each. */
const props = defineProps<{ name: ExperimentName }>()
const lab = useLab()
const state = useExperiment(props.name)

const rival = computed(() => lab.running.find((name) => name !== props.name))
const latest = computed(() => state.job.result ?? state.job.progress)
const status = computed(() => {
  const run = latest.value
  return run && `${words.seconds(run.seconds)} · ${t('lab.downloadCount', { count: run.downloads })}`
})
</script>

<template>
  <UiWorkbench>
    <template #setup><ExperimentForm :name /></template>

    <UiNotice v-if="rival" tone="warning">{{ t('lab.rival', { title: t(`lab.${rival}.title`) }) }}</UiNotice>
    <UiProblem :problem="state.job.problem" />
    <template v-if="state.shown">
      <header>
        <div class="row">
          <h2 class="grow">{{ t(`lab.${name}.title`) }}</h2>
          <span v-if="!(state.shown.run.truth && 'list' in state.shown.settings)" class="muted small truncate target">{{
            describeTarget(state.shown.settings, state.shown.run, words)
          }}</span>
          <UiBadge v-if="state.shown.run.truth" tone="info" :icon="FlaskConical">{{ t('ui.emulated') }}</UiBadge>
        </div>
        <p class="muted small">{{ t(`lab.${name}.asks`) }}</p>
      </header>
      <RunResults :name v-bind="state.shown" :revealed="lab.revealed" />
    </template>
    <ExperimentIntro v-else :name />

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
