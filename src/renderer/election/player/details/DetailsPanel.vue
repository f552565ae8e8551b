<script setup lang="ts">
import { presenting } from '#renderer/shell/presentation.ts'
import { t } from '#renderer/shell/wording.ts'
import UiSection from '#renderer/ui/UiSection.vue'
import UiSegmented from '#renderer/ui/UiSegmented.vue'
import CountsTable from '../results/CountsTable.vue'
import VerdictBadges from '../results/VerdictBadges.vue'
import type { ShownRun } from '../state/shown-run.ts'
import { usePlayer } from '../state/store.ts'
import MoveList from './MoveList.vue'
import PartInspector from './PartInspector.vue'
import PseudoCode from './PseudoCode.vue'

defineProps<{ run: ShownRun }>()
const player = usePlayer()
</script>

<template>
  <UiSection :title="t('player.counts.title')">
    <UiSegmented
      v-if="player.shownRuns.length > 1"
      :model-value="run.index"
      :label="t('player.detailsOf')"
      hide-label
      :options="player.shownRuns.map(({ index, title }) => ({ value: index, label: title }))"
      @update:model-value="player.select(player.shownRuns[$event])"
    />
    <CountsTable :result="run.replay.result" :counts="run.counts" />
    <VerdictBadges v-if="!presenting" :result="run.replay.result" />
  </UiSection>
  <PseudoCode :run />
  <PartInspector v-if="!presenting || player.selection" :run />
  <MoveList v-if="!presenting" :run />
</template>
