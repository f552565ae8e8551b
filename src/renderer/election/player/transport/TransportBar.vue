<script setup lang="ts">
import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, ChevronsRight, Pause, Play } from '@lucide/vue'
import { t, words } from '#renderer/shell/wording.ts'
import UiButton from '#renderer/ui/UiButton.vue'
import UiSelect from '#renderer/ui/UiSelect.vue'
import { speeds } from '../state/playback.ts'
import { usePlayer } from '../state/store.ts'
import { playerControls } from './controls.ts'
import StepScrubber from './StepScrubber.vue'

const { playback, runs } = usePlayer()
const controls = playerControls()
const buttons = [
  { name: 'start', icon: ChevronFirst, key: 'Home' },
  { name: 'back', icon: ChevronLeft, key: 'ArrowLeft' },
  { name: 'forward', icon: ChevronRight, key: 'ArrowRight' },
  { name: 'nextPhase', icon: ChevronsRight, key: 'N' },
  { name: 'end', icon: ChevronLast, key: 'End' },
] as const
</script>

<template>
  <UiButton
    class="play"
    variant="primary"
    :icon="playback.playing ? Pause : Play"
    :disabled="!!runs.problem"
    aria-keyshortcuts="Space"
    @click="controls.toggle"
  >
    {{ t(playback.playing ? 'player.transport.pause' : 'player.transport.play') }}
  </UiButton>
  <div class="steps">
    <UiButton
      v-for="{ name, icon, key } in buttons"
      :key="name"
      variant="ghost"
      repeats
      :icon
      :label="t(`player.transport.${name}`)"
      :aria-keyshortcuts="key"
      @click="controls[name]"
    />
  </div>
  <StepScrubber />
  <UiSelect
    v-model="playback.speed"
    class="speed"
    :label="t('player.transport.speed')"
    hide-label
    :options="speeds.map((value) => ({ value, label: `× ${words.number(value)}` }))"
  />
</template>

<style scoped>
.play {
  min-width: 7rem;
}
.steps {
  display: flex;
  font-size: var(--text-lg);
}
.steps > .button {
  color: var(--text);
}
.speed {
  flex: none;
  width: 6rem;
}
</style>
