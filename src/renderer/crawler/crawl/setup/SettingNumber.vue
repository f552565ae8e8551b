<script setup lang="ts">
import { computed } from 'vue'
import { withFieldLabel } from '#renderer/shell/field-problem.ts'
import { words } from '#renderer/shell/wording.ts'
import UiNumber from '#renderer/ui/UiNumber.vue'
import { crawlFields } from '#shared/crawler/settings.ts'
import { findProblem } from '#shared/validate.ts'
import type { CrawlForm } from '../crawl-form.ts'
import { useCrawl } from '../crawl-store.ts'
import { fieldLabel, scaleOf } from '../crawl-views.ts'

type NumberName = { [Name in keyof CrawlForm]-?: number extends CrawlForm[Name] ? Name : never }[keyof CrawlForm]

/** One numeric setting, checked by the job's own schema. */
const { name, ...props } = defineProps<{ name: NumberName; hint?: string; unit?: string; placeholder?: string }>()
const crawl = useCrawl()
const label = computed(() => fieldLabel(name, words))
const scale = computed(() => scaleOf(name, words))

const shown = computed({
  get() {
    const value = crawl.form[name]
    return value === undefined ? undefined : value / scale.value
  },
  set: (value) => (crawl.form[name] = value && scale.value > 1 ? Math.round(value * scale.value) : value),
})
const error = computed(() => {
  const problem = withFieldLabel(findProblem(crawlFields[name], crawl.form[name]), label.value, scale.value)
  return problem && words.problem(problem)
})
const fallback = computed(
  () => props.placeholder ?? words.number((crawlFields[name].parse(undefined) ?? 0) / scale.value),
)
</script>

<template>
  <UiNumber v-model="shown" :label :hint :unit :error :min="0" step="any" :placeholder="fallback" />
</template>
