<script setup lang="ts">
import type { Component } from 'vue'

const {
  variant = 'plain',
  type = 'button',
  pressed = undefined,
  repeats,
} = defineProps<{
  variant?: 'plain' | 'primary' | 'ghost' | 'danger'
  type?: 'button' | 'submit'
  icon?: Component
  /** The name of a button that shows only an icon. */
  label?: string
  small?: boolean
  pressed?: boolean
  /** Whether quick clicks each count, as for a step forward. Otherwise a double click, or a held key, is one press. */
  repeats?: boolean
}>()
const emit = defineEmits<{ click: [event: MouseEvent] }>()

function press(event: MouseEvent): void {
  if (repeats || event.detail < 2) return emit('click', event)
  event.preventDefault()
  event.stopPropagation()
}
const hold = (event: KeyboardEvent): void => void (event.repeat && !repeats && event.preventDefault())
</script>

<template>
  <button
    :type
    :class="['button', variant, { small, square: !$slots.default }]"
    :aria-label="label"
    :title="label"
    :aria-pressed="pressed"
    @click="press"
    @keydown.enter="hold"
  >
    <component :is="icon" v-if="icon" aria-hidden="true" />
    <slot />
  </button>
</template>

<style scoped>
.button {
  --size: var(--control);
  display: inline-flex;
  flex: none;
  align-items: center;
  justify-content: center;
  gap: 0.45em;
  height: var(--size);
  padding: 0 0.9em;
  border: 1px solid var(--border);
  border-radius: var(--radius);
  background: var(--surface);
  box-shadow: var(--shadow);
  font-weight: 550;
  white-space: nowrap;
  transition: background 0.1s;
}
.button:hover:enabled {
  background: var(--sunken);
}
.button:disabled {
  opacity: 0.45;
}
.small {
  --size: 1.9rem;
}
.square {
  width: var(--size);
  padding: 0;
}
.primary {
  border-color: transparent;
  background: var(--accent);
  color: var(--on-accent);
}
.primary:hover:enabled {
  background: color-mix(in srgb, var(--accent) 85%, black);
}
.ghost {
  border-color: transparent;
  background: none;
  box-shadow: none;
  color: var(--text-muted);
}
.danger {
  color: var(--bad);
}
.button[aria-pressed='true'] {
  border-color: var(--accent);
  background: var(--accent-soft);
  color: var(--accent-text);
}
</style>
