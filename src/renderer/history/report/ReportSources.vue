<script setup lang="ts">
import { FileCode, X } from '@lucide/vue'
import { choosePaths } from '#renderer/shell/files.ts'
import { t } from '#renderer/shell/wording.ts'
import UiButton from '#renderer/ui/UiButton.vue'
import UiSection from '#renderer/ui/UiSection.vue'
import { sourceExtensions } from '#shared/election/editor/documents.ts'
import type { Source } from './sources.ts'

defineProps<{ sources: Source[] }>()
const paths = defineModel<string[]>('paths', { required: true })

async function add(): Promise<void> {
  const title = t('report.addSource')
  const chosen = await choosePaths({ kind: 'file', title, extensions: sourceExtensions, multiple: true })
  paths.value = [...new Set([...paths.value, ...chosen])]
}
</script>

<template>
  <UiSection :title="t('report.sources')">
    <p v-if="sources.length === 0" class="muted small">{{ t('report.noSources') }}</p>
    <div v-for="{ name, origin, addedPath } in sources" :key="addedPath ?? name" class="row">
      <div class="grow source">
        <p class="mono" :title="addedPath">{{ name }}</p>
        <p class="muted small">{{ t(`report.origins.${origin}`) }}</p>
      </div>
      <UiButton
        v-if="addedPath"
        small
        variant="ghost"
        :icon="X"
        :label="t('report.remove')"
        @click="paths = paths.filter((path) => path !== addedPath)"
      />
    </div>
    <UiButton :icon="FileCode" @click="add">{{ t('report.addSource') }}</UiButton>
  </UiSection>
</template>

<style scoped>
.source {
  overflow-wrap: anywhere;
}
</style>
