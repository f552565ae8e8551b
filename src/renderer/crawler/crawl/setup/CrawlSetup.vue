<script setup lang="ts">
import { storeToRefs } from 'pinia'
import QueueSection from '#renderer/crawler/cluster/QueueSection.vue'
import { useCrawlForm } from '../form-store.ts'
import FilesSection from './FilesSection.vue'
import OptionSection from './OptionSection.vue'
import SourceSection from './SourceSection.vue'

const { queue, password } = storeToRefs(useCrawlForm())
</script>

<template>
  <SourceSection />
  <OptionSection section="download" />
  <FilesSection />
  <OptionSection section="exploration" />
  <OptionSection section="filters" />
  <QueueSection v-model:queue="queue" v-model:password="password" />
  <OptionSection section="advanced" />
</template>
