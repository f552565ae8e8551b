<script setup lang="ts">
import { computed } from 'vue'
import { t } from '#renderer/shell/wording.ts'
import UiButton from '#renderer/ui/UiButton.vue'
import UiNotice from '#renderer/ui/UiNotice.vue'
import type { Draft } from '#shared/history/draft.ts'
import { useHistory } from '../history-store.ts'
import { useReports } from './reports-store.ts'

/** What of a report has been deleted: itself, or some of its runs. */
const props = defineProps<{ draft: Draft }>()
const history = useHistory()
const reports = useReports()

const entries = computed(() => props.draft.runIds.map((id) => history.all?.find((entry) => entry.id === id)))
const binnedIds = computed(() => entries.value.flatMap((entry) => (entry?.deletedAt === undefined ? [] : entry.id)))
const erased = computed(() => entries.value.filter((entry) => !entry).length)
</script>

<template>
  <UiNotice v-if="draft.deletedAt !== undefined" tone="warning">
    {{ t('report.inBin') }}
    <template #actions>
      <UiButton small @click="reports.restore(reports.shownId)">{{ t('history.bin.restore') }}</UiButton>
    </template>
  </UiNotice>
  <UiNotice v-if="binnedIds.length > 0" tone="warning">
    {{ t('report.runsInBin', { count: binnedIds.length, name: history.labelOf(binnedIds[0]) }) }}
    <template #actions>
      <UiButton small @click="history.restore(binnedIds)">{{ t('history.bin.restore') }}</UiButton>
    </template>
  </UiNotice>
  <UiNotice v-if="erased > 0" tone="warning">{{ t('report.runsErased', { count: erased }) }}</UiNotice>
</template>
