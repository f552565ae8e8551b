<script setup lang="ts">
import { nextTick } from 'vue'
import { lessons } from '#renderer/election/common/lessons.ts'
import { reducedMotion } from '#renderer/shell/settings.ts'
import { t } from '#renderer/shell/wording.ts'
import UiSection from '#renderer/ui/UiSection.vue'
import type { ScenarioInput } from '#shared/election/scenario.ts'
import { usePlayer } from '../state/store.ts'

const player = usePlayer()

async function give(name: string, scenario: ScenarioInput, { target }: Event): Promise<void> {
  player.open(scenario, { lesson: name })
  if (!reducedMotion.value) player.play()
  await nextTick()
  ;(target as HTMLElement).parentElement?.scrollIntoView({ block: 'nearest' })
}
</script>

<template>
  <UiSection v-for="(members, group) in lessons" :key="group" :title="t(`player.lessons.${group}`)">
    <ul>
      <li v-for="(scenario, name) in members" :key="name" :class="{ current: name === player.lesson }">
        <button type="button" :aria-current="name === player.lesson" @click="give(name, scenario, $event)">
          {{ t(`lessons.${name}.title`) }}
        </button>
        <p v-if="name === player.lesson" class="small">{{ t(`lessons.${name}.text`) }}</p>
      </li>
    </ul>
  </UiSection>
</template>

<style scoped>
ul {
  margin: 0 calc(-1 * var(--space-2));
  padding: 0;
  list-style: none;
}
li {
  border-radius: var(--radius);
}
li:hover {
  background: var(--sunken);
}
li.current {
  background: var(--accent-soft);
}
button {
  width: 100%;
  padding: 0.35rem var(--space-2);
  border: 0;
  border-radius: inherit;
  background: none;
  font-weight: 550;
  text-align: start;
}
.current button {
  color: var(--accent-text);
}
p {
  padding: 0 var(--space-2) var(--space-2);
}
</style>
