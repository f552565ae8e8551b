<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed, shallowRef, watchEffect } from 'vue'
import { t } from '#renderer/shell/wording.ts'
import UiButton from '#renderer/ui/UiButton.vue'
import UiNumber from '#renderer/ui/UiNumber.vue'
import UiSwitch from '#renderer/ui/UiSwitch.vue'
import type { ShownRun } from '../state/shown-run.ts'
import { usePlayer } from '../state/store.ts'

const { run, position } = defineProps<{ run: ShownRun; position: number }>()
defineEmits<{ close: [] }>()
const player = usePlayer()

const id = shallowRef<number>()
const idInForm = computed(() => player.ring.ids[position - 1])
watchEffect(() => (id.value = idInForm.value))

function changeId(): void {
  if (id.value !== undefined && id.value !== idInForm.value && position <= player.ring.ids.length)
    player.edit({ ids: player.ring.ids.with(position - 1, id.value) })
}

const initiator = computed({
  get: () => player.ring.initiators.includes(position),
  set(on) {
    const others = player.ring.initiators.filter((other) => other !== position)
    player.edit({ initiators: on ? [...others, position].sort((a, b) => a - b) : others })
  },
})
</script>

<template>
  <form
    class="editor stack"
    :style="{ '--digits': String(idInForm).length }"
    :aria-label="t('player.ring.edit', { position })"
    @submit.prevent="changeId"
    @change="changeId"
    @keydown.esc.stop="$emit('close')"
  >
    <strong>{{ t('player.position', { position }) }}</strong>
    <UiNumber v-if="!run.replay.result.algorithm.anonymous" v-model="id" class="id" :label="t('player.ring.id')" />
    <UiSwitch v-model="initiator" :label="t('player.ring.initiator')" />
    <UiButton class="close" small variant="ghost" :icon="X" :label="t('ui.close')" @click="$emit('close')" />
  </form>
</template>

<style scoped>
.editor {
  position: absolute;
  top: 50%;
  left: 50%;
  gap: var(--space-1);
  width: calc(10rem + max(0, var(--digits) - 3) * 1.1ch);
  padding: var(--space-2) var(--space-3);
  font-size: var(--text-sm);
  border: 1px solid var(--border);
  border-radius: var(--radius-lg);
  background: var(--surface);
  box-shadow: var(--shadow-high);
  translate: -50% -50%;
}
.editor > .id {
  --control: 1.9rem;
  display: flex;
  flex-direction: row;
  align-items: center;
  gap: var(--space-2);
}
.id :deep(input) {
  padding-inline: var(--space-2);
}
.id :deep(input)::-webkit-inner-spin-button {
  display: none;
}
.close {
  position: absolute;
  top: 0.15rem;
  right: 0.15rem;
}
</style>
