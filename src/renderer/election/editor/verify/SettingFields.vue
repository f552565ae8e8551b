<script setup lang="ts">
import UiSetting from '#renderer/ui/UiSetting.vue'
import type { Setting } from '#shared/settings/setting.ts'

/** The fields of one section of a form. */
const { settings, section } = defineProps<{ settings: Setting[]; section: string }>()
defineOptions({ inheritAttrs: false })
const form = defineModel<object>({ required: true })
</script>

<template>
  <UiSetting
    v-for="setting in settings.filter((one) => one.section === section)"
    :key="setting.key"
    v-model="(form as Record<string, unknown>)[setting.key]"
    v-bind="$attrs"
    :setting
  />
</template>
