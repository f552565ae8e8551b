<script setup lang="ts">
import { ImageOff } from '@lucide/vue'
import { shallowRef } from 'vue'
import type { GalleryItem } from '../../../../shared/crawler/results.ts'
import { t } from '../../../platform/wording.ts'

/** Always an `img`, in which no browser runs an SVG's scripts or loads what it refers to. */
defineProps<{ item: GalleryItem }>()
const state = shallowRef<'loading' | 'shown' | 'broken'>('loading')
</script>

<template>
  <span v-if="state === 'broken'" class="muted small none"
    ><ImageOff aria-hidden="true" />{{ t('crawl.gallery.noPreview') }}</span
  >
  <img
    v-else
    :class="state"
    :src="item.src"
    alt=""
    decoding="async"
    draggable="false"
    @load="state = 'shown'"
    @error="state = 'broken'"
  />
</template>

<style scoped>
img {
  display: block;
  width: 100%;
  height: 100%;
  transition: opacity 120ms;
}
.loading {
  opacity: 0;
}
.none {
  display: grid;
  place-content: center;
  place-items: center;
  height: 100%;
}
</style>
