<script setup lang="ts">
import { nextTick } from 'vue'
import { reducedMotion } from '#renderer/shell/settings.ts'
import { t, words } from '#renderer/shell/wording.ts'
import UiSection from '#renderer/ui/UiSection.vue'
import { type Lesson, lessons } from '#shared/election/lessons.ts'
import { usePlayer } from '../state/store.ts'

const player = usePlayer()
const groups = Map.groupBy(lessons, ({ group }) => group)

async function give({ scenario, name }: Lesson, { target }: Event): Promise<void> {
  player.open(scenario, { lesson: name })
  if (!reducedMotion.value) player.play()
  await nextTick()
  ;(target as HTMLElement).parentElement?.scrollIntoView({ block: 'nearest' })
}
</script>

<template>
  <UiSection v-for="[group, members] in groups" :key="group" :title="t(`player.lessons.${group}`)">
    <ul>
      <li v-for="lesson in members" :key="lesson.name" :class="{ current: lesson.name === player.lesson }">
        <button type="button" :aria-current="lesson.name === player.lesson" @click="give(lesson, $event)">
          {{ lesson.title[words.language] }}
        </button>
        <p v-if="lesson.name === player.lesson" class="small">{{ lesson.text[words.language] }}</p>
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
