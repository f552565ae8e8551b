<script setup lang="ts">
import { storeToRefs } from 'pinia'
import { computed } from 'vue'
import QueueSection from '#renderer/crawler/cluster/QueueSection.vue'
import { t, words } from '#renderer/shell/wording.ts'
import UiSection from '#renderer/ui/UiSection.vue'
import UiSelect from '#renderer/ui/UiSelect.vue'
import UiSwitch from '#renderer/ui/UiSwitch.vue'
import UiText from '#renderer/ui/UiText.vue'
import { defaultSizeCap, schedulerNames } from '#shared/crawler/settings.ts'
import { filterFacts } from '../crawl-views.ts'
import { useCrawlForm } from '../form-store.ts'
import FilesSection from './FilesSection.vue'
import SettingNumber from './SettingNumber.vue'
import SourceSection from './SourceSection.vue'

const { form, queue, password, input } = storeToRefs(useCrawlForm())
const schedulers = computed(() =>
  schedulerNames.map((value) => ({ value, label: t(`crawl.schedulers.${value}.name`) })),
)
</script>

<template>
  <SourceSection />
  <UiSection :title="t('crawl.form.download')">
    <div class="pair">
      <SettingNumber name="workers" />
      <SettingNumber name="perHost" />
    </div>
    <UiSelect
      v-model="form.scheduler"
      :label="t('crawl.form.scheduler')"
      :hint="t(`crawl.schedulers.${form.scheduler}.hint`)"
      :options="schedulers"
    />
  </UiSection>
  <FilesSection />
  <UiSection v-if="form.mode === 'site'" :title="t('crawl.site.more')" folded>
    <UiSwitch v-model="form.sitemaps" :label="t('crawl.site.sitemaps')" />
    <UiSwitch v-model="form.otherHosts" :label="t('crawl.site.otherHosts')" />
    <UiSwitch v-model="form.documents" :label="t('crawl.site.documents')" />
    <div class="pair">
      <SettingNumber name="analysers" />
      <SettingNumber name="maxPages" />
    </div>
  </UiSection>
  <UiSection :title="t('crawl.form.filters')" folded :changed="filterFacts(input, words)">
    <UiText
      v-model="form.types"
      :label="t('crawl.form.types')"
      :hint="t('crawl.form.typesHint')"
      :placeholder="t('crawl.form.all')"
    />
    <SettingNumber name="minBytes" :unit="t('crawl.form.kilobytes')" />
    <SettingNumber
      name="maxBytes"
      :unit="t('crawl.form.megabytes')"
      :placeholder="words.number(defaultSizeCap / 1e6)"
    />
    <SettingNumber name="maxBitsPerSecond" :unit="words.rateUnit" :placeholder="t('crawl.form.none')" />
  </UiSection>
  <QueueSection v-model:queue="queue" v-model:password="password" />
  <UiSection :title="t('crawl.form.advanced')" folded>
    <SettingNumber name="retries" />
    <SettingNumber name="deadlineSeconds" unit="s" />
    <SettingNumber name="connectSeconds" unit="s" />
    <SettingNumber name="idleSeconds" unit="s" />
    <UiText v-model="form.userAgent" :label="t('crawl.form.userAgent')" placeholder="Ringside" />
    <UiText v-model="form.caFile" :label="t('crawl.form.caFile')" :hint="t('crawl.form.caFileHint')" />
  </UiSection>
</template>
