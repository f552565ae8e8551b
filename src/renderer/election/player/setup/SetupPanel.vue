<script setup lang="ts">
import { GraduationCap, SlidersHorizontal } from '@lucide/vue'
import { computed, defineAsyncComponent, shallowRef } from 'vue'
import ModelSettings from '#renderer/election/common/ModelSettings.vue'
import { t } from '#renderer/shell/wording.ts'
import UiTabs from '#renderer/ui/UiTabs.vue'
import { usePlayer } from '../state/store.ts'
import AssumptionList from './AssumptionList.vue'
import RingSettings from './RingSettings.vue'

const LessonList = defineAsyncComponent(() => import('./LessonList.vue'))

const player = usePlayer()
const tab = shallowRef(player.lesson ? 'lessons' : 'scenario')
const tabs = computed(() => [
  { value: 'scenario', label: t('player.setup.scenario'), icon: SlidersHorizontal },
  { value: 'lessons', label: t('player.lessons.title'), icon: GraduationCap },
])
</script>

<template>
  <UiTabs v-model="tab" :label="t('ui.setup')" :tabs>
    <template #scenario>
      <RingSettings />
      <ModelSettings :model="player.form" @edit="player.edit" />
      <AssumptionList v-for="(scenario, run) in player.runs.scenarios" :key="run" :scenario />
    </template>
    <template #lessons><LessonList /></template>
  </UiTabs>
</template>
