<script setup lang="ts">
import {
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuPortal,
  DropdownMenuRoot,
  DropdownMenuTrigger,
} from 'reka-ui'
import type { Component } from 'vue'
import { showError } from '#renderer/shell/toasts.ts'

export interface MenuItem {
  label: string
  icon?: Component
  disabled?: boolean
  run: () => unknown
}

/** The slot holds the button that opens it. */
defineProps<{ items: readonly MenuItem[] }>()

const run = (item: MenuItem): void => void Promise.resolve().then(item.run).catch(showError)
</script>

<template>
  <DropdownMenuRoot :modal="false">
    <DropdownMenuTrigger as-child><slot /></DropdownMenuTrigger>
    <DropdownMenuPortal>
      <DropdownMenuContent class="ui-menu" :side-offset="4" :collision-padding="8">
        <DropdownMenuItem
          v-for="item in items"
          :key="item.label"
          class="row"
          :disabled="item.disabled"
          @select="run(item)"
        >
          <component :is="item.icon" v-if="item.icon" aria-hidden="true" />{{ item.label }}
        </DropdownMenuItem>
      </DropdownMenuContent>
    </DropdownMenuPortal>
  </DropdownMenuRoot>
</template>

<style>
.ui-menu {
  z-index: 20;
  min-width: 12rem;
  padding: var(--space-1);
  border: 1px solid var(--border);
  border-radius: var(--radius);
  background: var(--surface);
  box-shadow: var(--shadow-high);
  outline: none;
}
.ui-menu > * {
  padding: var(--space-2) var(--space-3);
  border-radius: var(--radius-sm);
  cursor: pointer;
  outline: none;
}
.ui-menu > [data-highlighted] {
  background: var(--accent-soft);
  color: var(--accent-text);
}
.ui-menu > [data-disabled] {
  opacity: 0.45;
}
</style>
