<script setup lang="ts">
import { ImageOff } from '@lucide/vue'
import { shallowRef } from 'vue'
import { t } from '#renderer/shell/wording.ts'
import type { GalleryItem } from '#shared/crawler/results.ts'

/** Always an `img`, in which no browser runs an SVG's scripts or loads what it refers to. */
defineProps<{ item: GalleryItem }>()
const broken = shallowRef(false)
</script>

<template>
  <span v-if="broken" class="muted small none"><ImageOff aria-hidden="true" />{{ t('crawl.gallery.noPreview') }}</span>
  <img v-else :src="item.src" alt="" decoding="async" draggable="false" @error="broken = true" />
</template>

<style scoped>
img {
  display: block;
  width: 100%;
  height: 100%;
}
.none {
  display: grid;
  place-content: center;
  place-items: center;
  height: 100%;
}
</style>
