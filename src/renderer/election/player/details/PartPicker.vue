<script setup lang="ts">
import { computed } from 'vue'
import { t } from '#renderer/shell/wording.ts'
import UiSelect from '#renderer/ui/UiSelect.vue'
import { channelsOf, keyOf } from '../state/selection.ts'
import { channelName, type ShownRun } from '../state/shown-run.ts'
import { usePlayer } from '../state/store.ts'

const { run } = defineProps<{ run: ShownRun }>()
const player = usePlayer()

const options = computed(() => {
  const { replay } = run
  const processes = replay
    .processes(0)
    .map(({ position, name }) => ({ part: { position }, label: t('player.inspector.process', { name }) }))
  const channels = channelsOf(replay.size, replay.result.algorithm.bidirectional).map((part) => ({
    part,
    label: t('player.inspector.channel', { ends: channelName(replay, part) }),
  }))
  const parts = [...processes, ...channels].map((option) => ({ ...option, value: keyOf(option.part) }))
  return [{ part: undefined, value: '', label: t('player.inspector.follow') }, ...parts]
})
const chosen = computed({
  get: () => (player.selection ? keyOf(player.selection) : ''),
  set: (key) => player.select(run, options.value.find(({ value }) => value === key)?.part),
})
</script>

<template>
  <UiSelect v-model="chosen" :label="t('player.inspector.pick')" hide-label :options />
</template>
