<script setup lang="ts">
import { ChartSpline, Download, Image, Save, Table } from '@lucide/vue'
import { computed } from 'vue'
import { onCommand } from '#renderer/shell/connection.ts'
import { presenting } from '#renderer/shell/presentation.ts'
import { showError } from '#renderer/shell/toasts.ts'
import { t } from '#renderer/shell/wording.ts'
import UiButton from '#renderer/ui/UiButton.vue'
import UiMenu, { type MenuItem } from '#renderer/ui/UiMenu.vue'
import { usePlayer } from '../state/store.ts'

const player = usePlayer()
const saveScenario = async (): Promise<boolean> => (await import('../files.ts')).saveScenario()
const exports = [
  ['saveRing', Image],
  ['saveDiagram', ChartSpline],
  ['saveTrace', Table],
] as const

const items = computed((): MenuItem[] => {
  const run = player.focusedRun
  return [
    { label: t('player.files.saveScenario'), icon: Save, run: saveScenario },
    ...exports.map(([name, icon]) => ({
      label: t(`player.files.${name}`),
      icon,
      disabled: !run,
      run: async () => run && (await import('../files.ts'))[name](run),
    })),
  ]
})

onCommand('save', () => saveScenario().catch(showError))
</script>

<template>
  <UiMenu v-if="!presenting" :items>
    <UiButton :icon="Download">{{ t('player.files.title') }}</UiButton>
  </UiMenu>
</template>
