<script setup lang="ts" generic="Row">
import { Download } from '@lucide/vue'
import { exportFile, safeFileName } from '#renderer/shell/files.ts'
import { t, words } from '#renderer/shell/wording.ts'
import { type TableSpec, tableToCsv } from '#shared/view/table.ts'
import UiButton from '../UiButton.vue'

const props = defineProps<{ table: TableSpec<Row> }>()
const save = (): Promise<boolean> => exportFile(safeFileName(props.table.title, 'csv'), tableToCsv(props.table, words))
</script>

<template>
  <UiButton
    small
    variant="ghost"
    :icon="Download"
    :label="t('ui.exportCsv', { title: table.title })"
    :disabled="table.rows.length === 0"
    @click="save"
    >CSV</UiButton
  >
</template>
