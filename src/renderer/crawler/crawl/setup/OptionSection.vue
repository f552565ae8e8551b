<script setup lang="ts">
import { computed } from 'vue'
import { t, words } from '#renderer/shell/wording.ts'
import UiSection from '#renderer/ui/UiSection.vue'
import { type Section, sections } from '#shared/crawler/option.ts'
import { settingFacts } from '#shared/settings/display.ts'
import { changedIn, optionsIn } from '../crawl-form.ts'
import { useCrawlForm } from '../form-store.ts'
import OptionFields from './OptionFields.vue'

const { section } = defineProps<{ section: Section }>()
const typed = useCrawlForm()
const { folded } = sections[section]
const changed = computed(() => (folded ? settingFacts(changedIn(section, typed.input), typed.input, words) : []))
</script>

<template>
  <UiSection v-if="optionsIn(section, typed.input).length > 0" :title="t(`crawl.form.${section}`)" :folded :changed>
    <OptionFields :section />
  </UiSection>
</template>
