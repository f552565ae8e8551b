<script setup lang="ts">
import { Globe, List } from '@lucide/vue'
import { storeToRefs } from 'pinia'
import { computed } from 'vue'
import SourcePicker from '#renderer/crawler/source/SourcePicker.vue'
import TestbedChoice from '#renderer/lab/testbed/TestbedChoice.vue'
import { t } from '#renderer/shell/wording.ts'
import UiSection from '#renderer/ui/UiSection.vue'
import UiSegmented from '#renderer/ui/UiSegmented.vue'
import UiText from '#renderer/ui/UiText.vue'
import { useCrawl } from '../crawl-store.ts'
import OptionFields from './OptionFields.vue'

const crawl = useCrawl()
const { form } = storeToRefs(crawl)
const shown = computed(() => crawl.job.input?.profile)
const modes = computed(() => [
  { value: 'list' as const, label: t('crawl.mode.list'), icon: List },
  { value: 'site' as const, label: t('crawl.mode.site'), icon: Globe },
])
const sites = computed(() => [
  { value: false, label: t('crawl.site.testbed') },
  { value: true, label: t('crawl.site.own') },
])
</script>

<template>
  <UiSection :title="t('crawl.form.source')">
    <UiSegmented v-model="form.mode" :label="t('crawl.mode.label')" hide-label :options="modes" />
    <SourcePicker v-if="form.mode === 'list'" v-model="form.list">
      <template #testbed><TestbedChoice :shown /></template>
    </SourcePicker>
    <template v-else>
      <UiSegmented v-model="form.ownSite" :label="t('crawl.site.from')" :options="sites" />
      <UiText
        v-if="form.ownSite"
        v-model="form.sites"
        :label="t('crawl.settings.sites.label')"
        :hint="t('crawl.settings.sites.hint')"
        placeholder="https://example.org/gallery/"
        :rows="3"
        mono
      />
      <TestbedChoice v-else :shown />
    </template>
    <OptionFields section="source" />
  </UiSection>
</template>
