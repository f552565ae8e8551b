<script setup lang="ts">
import { computed } from 'vue'
import { crawlFields } from '../../../../shared/crawler/settings.ts'
import { findProblem } from '../../../../shared/validate.ts'
import { t, words } from '../../../platform/wording.ts'
import UiNumber from '../../../ui/UiNumber.vue'
import type { CrawlForm } from '../crawl-form.ts'
import { useCrawl } from '../crawl-store.ts'

type NumberName = { [Name in keyof CrawlForm]-?: number extends CrawlForm[Name] ? Name : never }[keyof CrawlForm]

/** One numeric setting, checked by the job's own schema. `scale` is what one of its shown unit is worth. */
const {
  name,
  scale = 1,
  ...props
} = defineProps<{ name: NumberName; scale?: number; hint?: string; unit?: string; placeholder?: string }>()
const crawl = useCrawl()
const label = computed(() => t(`crawl.form.${name}`))

const shown = computed({
  get() {
    const value = crawl.form[name]
    return value === undefined ? undefined : value / scale
  },
  set: (value) => (crawl.form[name] = value && scale > 1 ? Math.round(value * scale) : value),
})
const error = computed(() => {
  const problem = findProblem(crawlFields[name], crawl.form[name])
  const limit = Number(problem?.values?.limit) / scale
  return problem && words.problem({ ...problem, values: { field: label.value, limit } })
})
const fallback = computed(() => props.placeholder ?? words.number((crawlFields[name].parse(undefined) ?? 0) / scale))
</script>

<template>
  <UiNumber v-model="shown" :label :hint :unit :error :min="0" step="any" :placeholder="fallback" />
</template>
