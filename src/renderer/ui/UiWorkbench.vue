<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue'
import { reactive } from 'vue'
import { t } from '#renderer/shell/wording.ts'

/** Set-up on the left, the picture in the middle, details on the right, controls along the bottom. */
const open = reactive({ setup: true, details: true })
const sides = ['setup', 'details'] as const
</script>

<template>
  <div class="workbench">
    <template v-for="side in sides" :key="side">
      <div v-if="side === 'details'" class="stage stack" tabindex="0" role="group" :aria-label="t('ui.stage')">
        <slot />
      </div>
      <div v-if="$slots[side]" :class="['side', side]">
        <aside v-show="open[side]" :aria-label="t(`ui.${side}`)" tabindex="0"><slot :name="side" /></aside>
        <button
          class="fold"
          type="button"
          :aria-label="t(`ui.${open[side] ? 'hide' : 'show'}.${side}`)"
          :title="t(`ui.${open[side] ? 'hide' : 'show'}.${side}`)"
          @click="open[side] = !open[side]"
        >
          <component :is="open[side] === (side === 'setup') ? ChevronLeft : ChevronRight" aria-hidden="true" />
        </button>
      </div>
    </template>
    <div v-if="$slots.footer" class="footer row"><slot name="footer" /></div>
  </div>
</template>

<style scoped>
.workbench {
  display: grid;
  grid-template: 'setup stage details' minmax(0, 1fr) 'footer footer footer' auto / auto minmax(0, 1fr) auto;
  height: 100%;
}
.stage {
  position: relative;
  grid-area: stage;
  padding: var(--space-3);
  overflow: auto;
  outline-offset: -2px;
}
.side {
  position: relative;
  display: flex;
  min-height: 0;
  background: var(--surface);
}
aside {
  position: relative;
  display: flex;
  flex-direction: column;
  overflow: hidden auto;
  outline-offset: -2px;
}
.setup {
  grid-area: setup;
  border-right: 1px solid var(--border);
}
.setup aside {
  width: clamp(16.5rem, 20vw, 20rem);
}
.details {
  grid-area: details;
  border-left: 1px solid var(--border);
}
.details aside {
  width: clamp(17rem, 23vw, 26rem);
}
.fold {
  position: absolute;
  top: calc(50% - 1.5rem);
  z-index: 2;
  display: grid;
  place-content: center;
  width: 0.85rem;
  height: 3rem;
  padding: 0;
  border: 1px solid var(--border);
  background: var(--surface);
  color: var(--text-muted);
  font-size: 0.7rem;
}
.fold:hover {
  background: var(--accent-soft);
}
.setup .fold {
  left: 100%;
  border-left: 0;
  border-radius: 0 var(--radius) var(--radius) 0;
}
.details .fold {
  right: 100%;
  border-right: 0;
  border-radius: var(--radius) 0 0 var(--radius);
}
.footer {
  grid-area: footer;
  gap: var(--space-3);
  min-height: 3.75rem;
  padding: var(--space-2) var(--space-4);
  border-top: 1px solid var(--border);
  background: var(--surface);
}

/* A small window at a large zoom: one scrolling column. */
@media (width < 900px) {
  .workbench {
    grid-template: 'stage' max(28rem, 75vh) 'setup' auto 'details' auto 'footer' auto / minmax(0, 1fr);
    height: auto;
  }
  .side aside {
    width: 100%;
  }
  .fold {
    display: none;
  }
  .footer {
    position: sticky;
    bottom: 0;
    z-index: 3;
    flex-wrap: wrap;
  }
}
</style>
