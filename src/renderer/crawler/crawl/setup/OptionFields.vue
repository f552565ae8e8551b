<script setup lang="ts">
import { storeToRefs } from 'pinia'
import { computed } from 'vue'
import UiSetting from '#renderer/ui/UiSetting.vue'
import type { Section } from '#shared/crawler/option.ts'
import type { Fields } from '#shared/kept.ts'
import { findProblem } from '#shared/validate.ts'
import { optionsIn } from '../crawl-form.ts'
import { useCrawlForm } from '../form-store.ts'

/** The controls of the options that name this section, each checked by the job's own schema. */
const { section } = defineProps<{ section: Section }>()
const { form, input } = storeToRefs(useCrawlForm())
const options = computed(() => optionsIn(section, input.value))
</script>

<template>
  <div v-if="options.length > 0" class="pair options">
    <div v-for="setting in options" :key="setting.key" :class="['stack', { whole: !setting.half }]">
      <UiSetting
        v-model="(form as Fields)[setting.key]"
        :setting
        :problem="findProblem(setting.schema, (input as Fields)[setting.key])"
      />
    </div>
  </div>
</template>

<style scoped>
.options {
  row-gap: var(--space-3);
}
.whole {
  grid-column: 1 / -1;
}
</style>
