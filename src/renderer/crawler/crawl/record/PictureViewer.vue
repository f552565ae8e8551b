<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue'
import { computed } from 'vue'
import { baseName } from '#renderer/shell/files.ts'
import { t, words } from '#renderer/shell/wording.ts'
import UiButton from '#renderer/ui/UiButton.vue'
import UiDialog from '#renderer/ui/UiDialog.vue'
import UiFacts from '#renderer/ui/UiFacts.vue'
import type { GalleryItem } from '#shared/crawler/results.ts'
import GalleryPicture from './GalleryPicture.vue'

const props = defineProps<{ total: number; itemAt: (index: number) => GalleryItem | undefined }>()
const index = defineModel<number | undefined>({ required: true })

const item = computed(() => (index.value === undefined ? undefined : props.itemAt(index.value)))
const facts = computed(() => [
  { label: t('crawl.gallery.link'), value: item.value?.url ?? '' },
  { label: t('crawl.gallery.file'), value: item.value?.file ?? '' },
  { label: t('crawl.results.size'), value: words.bytes(item.value?.bytes ?? 0) },
])
const move = (step: number): void => void (index.value = ((index.value ?? 0) + step + props.total) % props.total)
</script>

<template>
  <UiDialog
    :open="index !== undefined"
    :title="baseName(item?.file ?? '…')"
    wide
    @update:open="index = undefined"
    @keydown.left="move(-1)"
    @keydown.right="move(1)"
  >
    <div class="frame"><GalleryPicture v-if="item" :key="item.src" :item /></div>
    <div class="row steps">
      <UiButton small repeats :icon="ChevronLeft" :label="t('crawl.gallery.previous')" @click="move(-1)" />
      <span class="muted small figures">{{ words.number((index ?? 0) + 1) }} / {{ words.number(total) }}</span>
      <UiButton small repeats :icon="ChevronRight" :label="t('crawl.gallery.next')" @click="move(1)" />
    </div>
    <UiFacts :facts />
  </UiDialog>
</template>

<style scoped>
.frame {
  flex: none;
  height: 52vh;
  overflow: hidden;
  border-radius: var(--radius);
  background: var(--sunken);
}
.frame :deep(img) {
  object-fit: contain;
}
.steps {
  justify-content: center;
  margin: var(--space-2) 0;
}
</style>
