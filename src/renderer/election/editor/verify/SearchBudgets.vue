<script setup lang="ts">
import { t } from '#renderer/shell/wording.ts'
import UiNumber from '#renderer/ui/UiNumber.vue'

const tags = defineModel<number>('tags')
const seconds = defineModel<number>('seconds')
const megabytes = defineModel<number>('megabytes')
</script>

<template>
  <UiNumber
    v-model="tags"
    :label="t('editor.verify.tags')"
    :hint="t('editor.verify.tagsHint')"
    placeholder="n"
    :min="1"
  />
  <div class="pair">
    <UiNumber v-model="seconds" :label="t('editor.verify.seconds')" unit="s" :min="1" />
    <UiNumber v-model="megabytes" :label="t('editor.verify.megabytes')" :unit="t('editor.verify.megabyte')" :min="1" />
  </div>
</template>
