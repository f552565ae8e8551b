<script setup lang="ts">
/** With `flush`, the content reaches the edges, as a table or a canvas does. */
defineProps<{ title?: string; flush?: boolean }>()
</script>

<template>
  <section class="card">
    <header v-if="title" class="row">
      <h2 class="grow">{{ title }}</h2>
      <slot name="actions" />
    </header>
    <div :class="['content', { flush }]"><slot /></div>
  </section>
</template>

<style scoped>
.card {
  display: flex;
  flex-direction: column;
  min-width: 0;
  overflow: hidden;
  border: 1px solid var(--border);
  border-radius: var(--radius-lg);
  background: var(--surface);
  box-shadow: var(--shadow);
}
header {
  flex: none;
  min-height: 2.7rem;
  padding: var(--space-1) var(--space-2) 0 var(--space-4);
}
.content {
  position: relative;
  display: flex;
  flex: 1 1 auto;
  flex-direction: column;
  min-height: 0;
  padding: var(--space-3) var(--space-4);
}
header + .content {
  padding-top: var(--space-1);
}
.content.flush {
  padding: 0;
}
</style>
