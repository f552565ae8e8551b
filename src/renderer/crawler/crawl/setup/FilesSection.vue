<script setup lang="ts">
import { FolderOpen, X } from '@lucide/vue'
import { storeToRefs } from 'pinia'
import { computed } from 'vue'
import { baseName, choosePath } from '#renderer/shell/files.ts'
import { t } from '#renderer/shell/wording.ts'
import UiButton from '#renderer/ui/UiButton.vue'
import UiSection from '#renderer/ui/UiSection.vue'
import UiSegmented from '#renderer/ui/UiSegmented.vue'
import { useCrawl } from '../crawl-store.ts'

const { form } = storeToRefs(useCrawl())
const fates = computed(() => [
  { value: false, label: t('crawl.form.save') },
  { value: true, label: t('crawl.form.discard') },
])

async function chooseFolder(): Promise<void> {
  form.value.out = (await choosePath({ kind: 'folder', title: t('crawl.form.chooseFolder') })) ?? form.value.out
}
</script>

<template>
  <UiSection :title="t('crawl.form.files')">
    <UiSegmented v-model="form.discard" :label="t('crawl.form.files')" hide-label :options="fates" />
    <p v-if="form.discard" class="muted small">{{ t('crawl.form.discardHint') }}</p>
    <div v-else class="row">
      <p v-if="form.out" class="grow small truncate mono" :title="form.out">{{ baseName(form.out) }}</p>
      <p v-else class="grow small muted">{{ t('crawl.form.ownFolder') }}</p>
      <UiButton
        v-if="form.out"
        small
        variant="ghost"
        :icon="X"
        :label="t('crawl.form.forgetFolder')"
        @click="form.out = undefined"
      />
      <UiButton small :icon="FolderOpen" :label="t('crawl.form.chooseFolder')" @click="chooseFolder" />
    </div>
  </UiSection>
</template>
