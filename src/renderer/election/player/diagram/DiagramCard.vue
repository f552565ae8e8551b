<script setup lang="ts">
import { ChevronDown, ChevronUp } from '@lucide/vue'
import { computed } from 'vue'
import { presenting } from '#renderer/shell/presentation.ts'
import { t } from '#renderer/shell/wording.ts'
import UiButton from '#renderer/ui/UiButton.vue'
import UiCard from '#renderer/ui/UiCard.vue'
import type { ShownRun } from '../state/shown-run.ts'
import { usePlayer } from '../state/store.ts'
import DiagramView from './DiagramView.vue'

defineProps<{ run: ShownRun }>()
const player = usePlayer()
const shown = computed(() => player.panels.diagram)
</script>

<template>
  <UiCard
    v-if="shown || !presenting"
    :title="(player.shownRuns.length > 1 ? `${run.title} · ` : '') + t('player.diagram.title')"
    :class="{ shown, paired: player.shownRuns.length > 1 }"
    flush
  >
    <template #actions>
      <span v-if="shown" class="muted axis">{{ t(`player.timeAxis.${run.replay.result.scenario.mode}`) }} →</span>
      <UiButton
        small
        variant="ghost"
        :icon="shown ? ChevronDown : ChevronUp"
        :label="t(shown ? 'player.diagram.hide' : 'player.diagram.show')"
        @click="player.panels.diagram = !shown"
      />
    </template>
    <DiagramView v-if="shown" :run />
  </UiCard>
</template>

<style scoped>
.card {
  container-type: inline-size;
  flex: none;
}
.shown {
  height: max(10.5rem, 27%);
}
.axis {
  font-size: var(--text-xs);
}
@container (width < 38rem) {
  .paired .axis {
    display: none;
  }
}
</style>
