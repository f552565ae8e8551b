<script setup lang="ts">
import { FileText } from '@lucide/vue'
import { computed, watch } from 'vue'
import { baseName, choosePath } from '#renderer/shell/files.ts'
import { t } from '#renderer/shell/wording.ts'
import UiButton from '#renderer/ui/UiButton.vue'
import UiSegmented from '#renderer/ui/UiSegmented.vue'
import type { LinkSource } from '#shared/crawler/list.ts'
import ListColumn from './ListColumn.vue'
import PastedLinks from './PastedLinks.vue'
import { listExtensions } from './source.ts'

/** Chooses the testbed, a list file or pasted links. The `testbed` slot is shown for the first. */
const source = defineModel<LinkSource>({ required: true })

// Looking at another kind does not lose what was typed.
const drafts: Record<LinkSource['kind'], LinkSource> = {
  testbed: { kind: 'testbed' },
  file: { kind: 'file', path: '' },
  text: { kind: 'text', text: '' },
}
watch(source, (current) => (drafts[current.kind] = current), { immediate: true })

const kind = computed({ get: () => source.value.kind, set: (chosen) => (source.value = drafts[chosen]) })
const kinds = computed(() =>
  (['testbed', 'file', 'text'] as const).map((value) => ({ value, label: t(`crawl.source.kinds.${value}`) })),
)
const mayBeTable = computed(() =>
  source.value.kind === 'text'
    ? /[\t,;|]/.test(source.value.text.slice(0, 4000))
    : source.value.kind === 'file' && source.value.path !== '',
)

function change(fields: { text?: string; column?: string }): void {
  if (source.value.kind !== 'testbed') source.value = { ...source.value, ...fields }
}

async function chooseFile(): Promise<void> {
  const path = await choosePath({ kind: 'file', title: t('crawl.source.choose'), extensions: listExtensions })
  if (path) source.value = { kind: 'file', path }
}
</script>

<template>
  <div class="stack">
    <UiSegmented v-model="kind" :label="t('crawl.source.label')" :options="kinds" />
    <slot v-if="source.kind === 'testbed'" name="testbed" />
    <template v-else>
      <PastedLinks
        v-if="source.kind === 'text'"
        :model-value="source.text"
        @update:model-value="change({ text: $event })"
      />
      <template v-else>
        <UiButton :icon="FileText" @click="chooseFile">{{ t('crawl.source.choose') }}…</UiButton>
        <p v-if="source.path" class="small truncate mono" :title="source.path">{{ baseName(source.path) }}</p>
        <p v-else class="muted small">{{ t('crawl.source.formats') }}</p>
      </template>
      <ListColumn
        v-if="mayBeTable || source.column"
        :model-value="source.column"
        :source
        @update:model-value="change({ column: $event || undefined })"
      />
    </template>
  </div>
</template>
