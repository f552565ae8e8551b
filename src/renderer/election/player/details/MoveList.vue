<script setup lang="ts">
import { Undo2 } from '@lucide/vue'
import { computed, useTemplateRef } from 'vue'
import { t } from '#renderer/shell/wording.ts'
import UiButton from '#renderer/ui/UiButton.vue'
import UiSection from '#renderer/ui/UiSection.vue'
import type { Move } from '#shared/election/replay/views.ts'
import { isOnChannel, positionOf } from '../state/selection.ts'
import { processName, type ShownRun } from '../state/shown-run.ts'
import { usePlayer } from '../state/store.ts'

const maxListed = 12

const { run } = defineProps<{ run: ShownRun }>()
const player = usePlayer()
const list = useTemplateRef('list')

/** On a large ring, selecting a process or a channel reaches the moves that the list has no room for. */
const isSelected = ({ position, message }: Move): boolean =>
  position === positionOf(player.selection) || isOnChannel(message, player.selection)

const moves = computed(() => {
  const all = player.playback.playing ? [] : run.moves
  const listed = [...new Set([...all.filter(isSelected), ...all.slice(0, maxListed)])]
  const entries = listed.map((move) => {
    const values = { name: processName(run.replay, move.position), label: move.message?.label ?? '' }
    return { move, text: t(move.message ? 'player.adversary.deliver' : 'player.adversary.start', values) }
  })
  return { entries, omitted: all.length - listed.length }
})

function take({ choice }: Move): void {
  // The button is about to go, and the keyboard must not lose its place.
  list.value?.focus()
  player.branch(run, choice)
}
</script>

<template>
  <UiSection :title="t('player.adversary.title')" :aria-label="t('player.adversary.title')">
    <p class="muted hint">
      {{ t(`player.adversary.${player.playback.playing ? 'playing' : moves.entries.length > 0 ? 'hint' : 'none'}`) }}
    </p>
    <div ref="list" class="row wrap moves small" tabindex="-1">
      <UiButton
        v-for="({ move, text }, index) in moves.entries"
        :key="index"
        small
        @click="take(move)"
        @pointerenter="player.pointedMessage = move.message?.id"
        @focus="player.pointedMessage = move.message?.id"
        @pointerleave="player.pointedMessage = undefined"
        @blur="player.pointedMessage = undefined"
        >{{ text }}</UiButton
      >
      <span v-if="moves.omitted > 0" class="muted hint">{{
        t('player.adversary.more', { count: moves.omitted })
      }}</span>
    </div>
    <UiButton v-if="player.runs.scenarios[run.index]?.choices.length" small :icon="Undo2" @click="player.edit({})">
      {{ t('player.adversary.forget') }}
    </UiButton>
  </UiSection>
</template>

<style scoped>
.hint {
  font-size: var(--text-xs);
}
.moves {
  gap: var(--space-1);
  outline: none;
}
</style>
