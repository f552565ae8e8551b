<script setup lang="ts">
import { ArrowDownToLine, Image, Images } from '@lucide/vue'
import { useVirtualizer } from '@tanstack/vue-virtual'
import { useElementSize } from '@vueuse/core'
import { computed, shallowRef, useTemplateRef, watch } from 'vue'
import { call } from '#renderer/shell/connection.ts'
import { baseName } from '#renderer/shell/files.ts'
import { t, words } from '#renderer/shell/wording.ts'
import UiButton from '#renderer/ui/UiButton.vue'
import UiEmpty from '#renderer/ui/UiEmpty.vue'
import { galleryCall, type GalleryItem } from '#shared/crawler/results.ts'
import { useLoadedCount } from './arrivals.ts'
import GalleryPicture from './GalleryPicture.vue'
import { maxListed, pageSize, usePagedRows } from './paged-rows.ts'
import PictureViewer from './PictureViewer.vue'
import { useFlinging, useFollowing } from './scrolling.ts'

const props = defineProps<{ folder: string; version: string; live: boolean }>()

const leastTileWidth = 128
/** A larger file would hold up its neighbours, so it is decoded only when opened. */
const maxThumbnailBytes = 12_000_000
const hasThumbnail = ({ bytes }: GalleryItem): boolean => bytes <= maxThumbnailBytes

const { total, problem, rowAt } = usePagedRows(
  (range) => call(galleryCall, { folder: props.folder, ...range }).then(({ items, total }) => ({ rows: items, total })),
  () => props.version,
)
const viewed = shallowRef<number>()

const scroller = useTemplateRef<HTMLElement>('scroller')
const { width, height } = useElementSize(scroller)
const columns = computed(() => Math.max(2, Math.floor(width.value / leastTileWidth)))
const rowHeight = computed(() => Math.round((Math.max(width.value / columns.value, leastTileWidth) * 3) / 4))
const following = shallowRef(props.live)
const count = useLoadedCount(
  computed(() => Math.min(total.value, maxListed)),
  (end) => {
    const screenful = following.value ? (Math.ceil(height.value / rowHeight.value) + 1) * columns.value : 0
    const items = Array.from({ length: Math.min(end, screenful, pageSize) }, (_, back) => rowAt(end - 1 - back))
    return items.every((item) => item !== undefined) ? items.filter(hasThumbnail).map(({ src }) => src) : undefined
  },
)
const rowCount = computed(() => Math.ceil(count.value / columns.value))
const virtualizer = useVirtualizer(
  computed(() => ({
    count: rowCount.value,
    getScrollElement: () => scroller.value,
    estimateSize: () => rowHeight.value,
    overscan: 1,
  })),
)
watch(rowHeight, () => virtualizer.value.measure())

useFollowing(scroller, following, () => props.live, rowCount)
const flinging = useFlinging(scroller, following)
const tiles = computed(() =>
  virtualizer.value.getVirtualItems().flatMap(({ index: row, start }) =>
    Array.from({ length: Math.min(columns.value, count.value - row * columns.value) }, (_, column) => {
      const index = row * columns.value + column
      return { index, item: rowAt(index), translate: `${column * 100}% ${start}px` }
    }),
  ),
)
</script>

<template>
  <div class="gallery">
    <div ref="scroller" class="scroller" role="group" tabindex="0" :aria-label="t('crawl.tabs.gallery')">
      <UiEmpty
        v-if="count === 0"
        :icon="Images"
        :title="t(live || total > 0 ? 'crawl.gallery.waiting' : problem ? 'crawl.gallery.gone' : 'crawl.gallery.none')"
      >
        <p v-if="problem && !live" class="muted">{{ words.problem(problem) }}</p>
      </UiEmpty>
      <div
        v-else
        class="tiles"
        :style="{ height: `${rowCount * rowHeight}px`, '--columns': columns, '--height': `${rowHeight}px` }"
      >
        <div v-for="{ index, item, translate } in tiles" :key="index" class="place" :style="{ translate }">
          <button v-if="item" type="button" :title="item.url" @click="viewed = index">
            <span class="visually-hidden">{{ baseName(item.file) }}</span>
            <span v-if="!hasThumbnail(item)" class="muted small"
              ><Image aria-hidden="true" /><br />{{ words.bytes(item.bytes) }}</span
            >
            <GalleryPicture v-else-if="!flinging" :item />
          </button>
        </div>
      </div>
    </div>
    <UiButton
      v-if="live && !following"
      class="follow"
      small
      variant="primary"
      :icon="ArrowDownToLine"
      @click="following = true"
    >
      {{ t('crawl.gallery.follow') }}
    </UiButton>
    <p v-if="total > maxListed" class="muted small more">{{ t('crawl.results.firstOnly', { count: maxListed }) }}</p>
    <PictureViewer v-model="viewed" :total :item-at="rowAt" />
  </div>
</template>

<style scoped>
.gallery {
  position: relative;
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
}
.scroller {
  display: flex;
  flex: 1 1 0;
  flex-direction: column;
  padding: var(--space-1);
  overflow: hidden auto;
  outline-offset: -2px;
  scrollbar-gutter: stable;
  overflow-anchor: none;
}
.tiles {
  position: relative;
  flex: none;
}
.place {
  position: absolute;
  width: calc(100% / var(--columns));
  height: var(--height);
  border: 3px solid transparent;
  border-radius: calc(var(--radius) + 3px);
  background: var(--sunken) padding-box;
}
.place button {
  display: block;
  width: 100%;
  height: 100%;
  padding: 0;
  overflow: hidden;
  border: 0;
  border-radius: var(--radius);
  background: none;
  outline-offset: 0;
  cursor: zoom-in;
}
.place :deep(img) {
  object-fit: cover;
}
.follow {
  position: absolute;
  bottom: var(--space-3);
  align-self: center;
  box-shadow: var(--shadow-high);
}
</style>
