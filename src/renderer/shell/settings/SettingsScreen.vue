<script setup lang="ts">
import { computedAsync } from '@vueuse/core'
import { version } from '#package.json'
import UiCard from '#renderer/ui/UiCard.vue'
import UiFacts from '#renderer/ui/UiFacts.vue'
import UiSegmented from '#renderer/ui/UiSegmented.vue'
import logo from '#resources/icon.svg'
import { readDataFolder } from '#shared/files.ts'
import { call } from '../connection.ts'
import { settings } from '../settings.ts'
import { t } from '../wording.ts'

const dataFolder = computedAsync(() => call(readDataFolder, {}), '')
const themes = ['system', 'light', 'dark'] as const
const rateUnits = ['Mbit/s', 'Mibit/s'] as const
</script>

<template>
  <div class="settings stack">
    <UiCard :title="t('settings.display')">
      <div class="stack">
        <UiSegmented
          v-model="settings.language"
          :label="t('settings.language')"
          :options="[
            { value: 'system', label: t('settings.themes.system') },
            { value: 'en', label: 'English' },
            { value: 'fr', label: 'Français' },
          ]"
        />
        <UiSegmented
          v-model="settings.theme"
          :label="t('settings.theme')"
          :options="themes.map((value) => ({ value, label: t(`settings.themes.${value}`) }))"
        />
        <UiSegmented
          v-model="settings.rateUnit"
          :label="t('settings.rateUnit')"
          :hint="t('settings.rateHint')"
          :options="rateUnits.map((value) => ({ value, label: value }))"
        />
      </div>
    </UiCard>
    <UiCard :title="t('settings.about')">
      <div class="stack">
        <p class="row"><img :src="logo" alt="" width="48" height="48" />{{ t('settings.privacy') }}</p>
        <UiFacts
          :facts="[
            { label: t('settings.version'), value: version },
            { label: t('settings.licence'), value: 'MIT' },
            { label: t('settings.dataFolder'), value: dataFolder },
          ]"
        />
      </div>
    </UiCard>
  </div>
</template>

<style scoped>
.settings {
  max-width: 42rem;
  margin: 0 auto;
  padding: var(--space-6) var(--space-4);
}
</style>
