<script setup lang="ts">
import { computed } from 'vue'
import { theme } from '#renderer/shell/settings.ts'
import { t } from '#renderer/shell/wording.ts'
import { tokens } from '#renderer/ui/palette.ts'
import type { Role } from '#shared/election/replay/views.ts'
import { drawRole, looks } from '../drawing/looks.ts'
import { toSvg } from '../drawing/svg-pen.ts'

const { crash } = defineProps<{ crash: boolean }>()

const entries = computed(() =>
  (Object.keys(looks) as Role[])
    .filter((role) => crash || role !== 'crashed')
    .map((role) => {
      const radius = Math.min(11, 8.5 * looks[role].scale)
      const token = tokens(theme.value)
      const svg = toSvg({ width: 24, height: 24, draw: (pen) => drawRole(pen, role, { x: 12, y: 12 }, radius, token) })
      return { role, picture: `data:image/svg+xml,${encodeURIComponent(svg)}` }
    }),
)
</script>

<template>
  <ul class="row muted" :aria-label="t('player.ring.legend')">
    <li v-for="{ role, picture } in entries" :key="role">
      <img :src="picture" alt="" />{{ t(`player.roles.${role}`) }}
    </li>
  </ul>
</template>

<style scoped>
ul {
  gap: var(--space-3);
  margin: 0 var(--space-2);
  padding: 0;
  font-size: var(--text-xs);
}
li {
  display: flex;
  align-items: center;
  gap: 0.2em;
  white-space: nowrap;
}
img {
  width: 1.5em;
}
</style>
