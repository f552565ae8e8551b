<script setup lang="ts">
import { ChartSpline, Minimize, Orbit, PanelRight, Presentation } from '@lucide/vue'
import { useTimeout } from '@vueuse/core'
import { computed, defineAsyncComponent, watch } from 'vue'
import { presenting } from '#renderer/shell/presentation.ts'
import { t, words } from '#renderer/shell/wording.ts'
import UiButton from '#renderer/ui/UiButton.vue'
import UiEmpty from '#renderer/ui/UiEmpty.vue'
import UiJobBar from '#renderer/ui/UiJobBar.vue'
import UiProblem from '#renderer/ui/UiProblem.vue'
import UiWorkbench from '#renderer/ui/UiWorkbench.vue'
import { scenarioSettings } from '#shared/election/scenario.ts'
import { maxAnimatedSize } from '#shared/election/trace.ts'
import { withLabel } from '#shared/settings/display.ts'
import { useUndoKeys } from '../common/undo.ts'
import ConsentCard from './ConsentCard.vue'
import DetailsPanel from './details/DetailsPanel.vue'
import DiagramCard from './diagram/DiagramCard.vue'
import SetupPanel from './setup/SetupPanel.vue'
import { usePlayer } from './state/store.ts'
import { playerControls, useShortcuts } from './transport/controls.ts'
import FileMenu from './transport/FileMenu.vue'
import TransportBar from './transport/TransportBar.vue'

// Cytoscape loads while the first run is being worked out.
const ringCard = import('./ring/RingCard.vue')
const RingCard = defineAsyncComponent(() => ringCard)
// It brings Chart.js, which the first picture does not need.
const LargeRing = defineAsyncComponent(() => import('./results/LargeRing.vue'))

const player = usePlayer()
const { runs } = player
const controls = playerControls()
const panels = [
  { name: 'diagram', icon: ChartSpline, key: 'D' },
  { name: 'details', icon: PanelRight, key: 'C' },
] as const
useShortcuts()
useUndoKeys(player.changes)

/** A run that takes a while gets progress and Cancel in place of the transport. */
const patience = useTimeout(1500, { controls: true })
watch(
  () => runs.busy,
  () => patience.start(),
  { flush: 'sync' },
)
const asksToRun = computed(
  () => runs.large || (runs.busy ? patience.ready.value : !runs.fresh && !(runs.problem && player.focusedRun)),
)
const progress = computed(
  () => runs.job.running && runs.job.progress && t('player.large.progress', { ...runs.job.progress }),
)
</script>

<template>
  <UiWorkbench :aria-busy="runs.busy">
    <template v-if="!presenting" #setup><SetupPanel /></template>

    <UiProblem :problem="runs.problem && withLabel(runs.problem, scenarioSettings, words)" />
    <ConsentCard v-if="runs.unapproved !== undefined" />
    <template v-else-if="player.focusedRun">
      <div :class="['runs', { stale: runs.problem }]">
        <RingCard v-for="run in player.shownRuns" :key="run.index" :run />
      </div>
      <DiagramCard :run="player.focusedRun" :class="{ stale: runs.problem }" />
    </template>
    <div v-else-if="runs.results.length > 0 && !runs.problem" class="runs">
      <LargeRing v-for="(result, run) in runs.results" :key="run" :result />
    </div>
    <UiEmpty
      v-else-if="runs.large && !runs.problem"
      :icon="Orbit"
      :title="t('player.large.title', { size: player.form.size })"
    >
      <p>{{ t('player.large.text', { size: maxAnimatedSize }) }}</p>
    </UiEmpty>

    <template v-if="player.focusedRun && player.panels.details" #details
      ><DetailsPanel :run="player.focusedRun"
    /></template>
    <template #footer>
      <UiJobBar
        v-if="asksToRun"
        :job="{ running: runs.busy, status: runs.busy || runs.fresh ? runs.job.status : 'idle', cancel: runs.cancel }"
        :text="progress || undefined"
        :disabled="!!runs.problem && !runs.job.problem"
        @start="player.start"
      />
      <TransportBar v-else />
      <FileMenu />
      <div v-if="presenting && player.focusedRun" class="row panels">
        <UiButton
          v-for="{ name, icon, key } in panels"
          :key="name"
          :icon
          :label="t(`player.panels.${name}`)"
          :pressed="player.panels[name]"
          :aria-keyshortcuts="key"
          @click="controls[name]"
        />
      </div>
      <UiButton
        :icon="presenting ? Minimize : Presentation"
        :label="t(presenting ? 'player.transport.leave' : 'player.transport.present')"
        aria-keyshortcuts="F"
        @click="controls.present"
      />
    </template>
  </UiWorkbench>
</template>

<style scoped>
.runs {
  display: grid;
  flex: 1 0 auto;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: var(--space-3);
  min-height: 22rem;
}
@media (width < 900px) {
  .runs {
    min-height: 26rem;
  }
}
.panels {
  gap: var(--space-1);
}
.stale :deep(canvas) {
  opacity: 0.35;
}
</style>
