<script setup lang="ts">
/** Without `fraction`, the bar only shows that something is going on. */
defineProps<{ label: string; fraction?: number }>()
</script>

<template>
  <div
    class="track"
    role="progressbar"
    :aria-label="label"
    :aria-valuenow="fraction === undefined ? undefined : Math.round(fraction * 100)"
  >
    <div
      :class="['fill', { unknown: fraction === undefined }]"
      :style="{ scale: `${Math.min(1, fraction ?? 0.3)} 1` }"
    />
  </div>
</template>

<style scoped>
.track {
  height: 0.45rem;
  overflow: hidden;
  border-radius: 1rem;
  background: var(--sunken);
}
.fill {
  height: 100%;
  background: var(--accent);
  transform-origin: left;
}
.unknown {
  animation: slide 1.4s ease-in-out infinite alternate;
}
@keyframes slide {
  to {
    translate: 70%;
  }
}
</style>
