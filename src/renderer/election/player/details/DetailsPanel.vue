<script setup lang="ts">
import { presenting } from '#renderer/shell/presentation.ts'
import { t } from '#renderer/shell/wording.ts'
import UiSection from '#renderer/ui/UiSection.vue'
import UiSegmented from '#renderer/ui/UiSegmented.vue'
import CountsTable from '../results/CountsTable.vue'
import VerdictBadges from '../results/VerdictBadges.vue'
import type { Lane } from '../state/lane.ts'
import { usePlayer } from '../state/store.ts'
import MoveList from './MoveList.vue'
import PartInspector from './PartInspector.vue'
import PseudoCode from './PseudoCode.vue'

defineProps<{ lane: Lane }>()
const player = usePlayer()
</script>

<template>
  <UiSection :title="t('player.counts.title')">
    <UiSegmented
      v-if="player.lanes.length > 1"
      :model-value="lane.run"
      :label="t('player.detailsOf')"
      hide-label
      :options="player.lanes.map(({ run, title }) => ({ value: run, label: title }))"
      @update:model-value="player.select(player.lanes[$event])"
    />
    <CountsTable :result="lane.replay.result" :counts="lane.counts" />
    <VerdictBadges v-if="!presenting" :result="lane.replay.result" />
  </UiSection>
  <PseudoCode :lane />
  <PartInspector v-if="!presenting || player.selection" :lane />
  <MoveList v-if="!presenting" :lane />
</template>
